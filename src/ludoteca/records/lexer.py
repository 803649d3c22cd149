"""Cuts a text into games, and each game into tags, comments, acts and stretches of actions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from ludoteca.core.nesting import DEEPEST, too_deep
from ludoteca.core.text import Text, quoted
from ludoteca.records.record import fault

_OPENING_QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019\u00ab"
_CLOSING_QUOTES = "\"'\u201c\u201d\u2018\u2019\u00bb"
_SPACE = r"[^\S\n]*+"

_TOKEN = re.compile(
    rf"""
    (?P<newline>\n)
    | (?P<tag>\[{_SPACE}(?P<name>[^\W\d][\w-]*+){_SPACE}[:=]?{_SPACE}
        (?: "(?P<exact>(?:\\.|[^\\"\n])*+)"{_SPACE}
          | [{_OPENING_QUOTES}](?P<quoted>(?:\\.|[^\\\n])*?\\?)[{_CLOSING_QUOTES}]{_SPACE}
          | (?P<bare>[^\]\n\["]++) )\])
    | \{{(?P<comment>(?:\\.|[^\\{{}}])*+)\}}
    | (?:\#|//|^%)(?P<remark>[^\n]*+)
    | (?P<act>@{_SPACE}(?P<seat>[0-9]{{1,3}})\b:?(?P<deed>(?:\\.|[^\\{{\n])*+))
    | (?P<actions>[^\n\[{{}}()\#@/]++(?:/(?!/)[^\n\[{{}}()\#@/]*+)*+)
    | (?P<other>.)
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPED = re.compile(r"\\([\\\"{}n])")
# Brackets that are part of a move: `d3-e3(W)`, `g1 (xb2)`.
_PART_OF_A_MOVE = re.compile(r"(?:(?<=[a-i]\d)|(?<=[a-i]\d ))\(([aw]|x[a-i]\d)\)", re.IGNORECASE)
_NAMES_THE_GAME = ("game", "jogo", "variant")
_MAY_FOLLOW_THE_MOVES = ("result", "resultado", "termination")
_GAME_IN_A_COMMENT = re.compile(r'^\[(?:game|jogo|variant) "', re.IGNORECASE | re.MULTILINE)


class Tag(NamedTuple):
    line: int
    name: str
    value: str
    is_quoted: bool = True


class Piece(NamedTuple):
    line: int
    kind: Literal["actions", "comment", "remark", "act", "stray"]
    text: str
    seat: int = 0


@dataclass
class Chunk:
    """The text of one game."""

    tags: list[Tag] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    is_last: bool = False
    names: set[str] = field(default_factory=set)
    has_actions: bool = False

    def is_ended_by(self, tag: Tag) -> bool:
        """Whether a tag belongs to the next game."""
        name = tag.name.lower()
        if name in _MAY_FOLLOW_THE_MOVES and name not in self.names:
            return False
        if self.has_actions or name not in _NAMES_THE_GAME:
            return self.has_actions
        # Beside `Game`, a `Variant` names the rules; a paragraph away, it starts an OGN.
        is_named = not self.names.isdisjoint(_NAMES_THE_GAME)
        return name in self.names or (is_named and self._has_paragraph_break(tag))

    def _has_paragraph_break(self, tag: Tag) -> bool:
        """Whether a gap after the game's name is wider than the tags' own spacing."""
        gaps = [after.line - before.line for before, after in pairwise([*self.tags, tag])]
        return max(gaps[self._named() :]) > (min(gaps) if len(gaps) > 1 else 1)

    def _named(self) -> int:
        return next(at for at, tag in enumerate(self.tags) if tag.name.lower() in _NAMES_THE_GAME)

    def split_before(self, tag: Tag) -> Chunk:
        """Takes off, and gives, what belongs to the game that `tag` is part of.

        After a game with no moves, the next one's first tags have been taken for this one's. It
        starts at the widest gap that follows this game's name, and no later than a repeated tag.
        """
        if self.has_actions:
            return Chunk()
        tags = [*self.tags, tag]
        names = [each.name.lower() for each in tags]
        named = self._named()
        earlier = set(names[: named + 1])
        repeat = next(
            (at for at in range(named + 1, len(tags)) if names[at] in earlier), len(self.tags)
        )
        gaps = {at: tags[at].line - tags[at - 1].line for at in range(repeat, named, -1)}
        start = max(gaps, key=gaps.__getitem__)
        later = [piece for piece in self.pieces if piece.line >= tags[start].line]
        following = Chunk(self.tags[start:], later, names=set(names[start:-1]))
        del self.tags[start:], self.pieces[len(self.pieces) - len(later) :]
        return following

    def takes_as_tag(self, tag: Tag) -> bool:
        """Outside a heading, words in square brackets with no quotes are more likely a note."""
        is_known = tag.name.lower() in (*_NAMES_THE_GAME, *_MAY_FOLLOW_THE_MOVES)
        return tag.is_quoted or is_known or (bool(self.tags) and not self.has_actions)


def unescape(text: str) -> str:
    return _ESCAPED.sub(lambda escape: "\n" if escape[1] == "n" else escape[1], text)


def chunks(text: str) -> Iterator[Chunk]:
    """What stands above the first tag is a title, and is skipped."""
    chunk = Chunk()
    for token in _tokens(text):
        if isinstance(token, Tag) and not chunk.takes_as_tag(token):
            token = Piece(token.line, "stray", f"[{token.name} {token.value}]")
        if isinstance(token, Tag):
            if chunk.is_ended_by(token):
                following = chunk.split_before(token)
                yield chunk
                chunk = following
            chunk.tags.append(token)
            chunk.names.add(token.name.lower())
        elif chunk.tags:
            chunk.pieces.append(token)
            chunk.has_actions = chunk.has_actions or token.kind in ("actions", "act")
    if chunk.tags:
        chunk.is_last = True
        yield chunk


def _tokens(text: str) -> Iterator[Tag | Piece]:
    line = 1
    variations: list[int] = []
    seen_tag = False
    position = 0
    while token := _TOKEN.match(text, position):
        position, kind = token.end(), token.lastgroup
        if kind == "newline":
            line += 1
        elif kind == "tag":
            if variations:
                yield Piece(variations[0], "stray", "(")
                variations.clear()
            seen_tag = True
            value = unescape(token["exact"] or token["quoted"] or (token["bare"] or "").strip())
            yield Tag(line, token["name"], value, token["bare"] is None)
        elif token[0] == "{" or (kind == "comment" and _GAME_IN_A_COMMENT.search(token[kind])):
            raise fault(line, "bad_syntax", Text("A comment is opened and never closed."))
        elif token[0] == "[":
            end = text.find("\n", position)
            position = len(text) if end < 0 else end
            rest = text[token.start() : position]
            if '"' in rest and "](" not in rest:
                cause = Text('A tag is written [Name "value"], not {given}.', given=quoted(rest))
                raise fault(line, "bad_syntax", cause)
            yield Piece(line, "stray", rest)
        elif (
            token[0] == "("
            and not variations
            and (part := _PART_OF_A_MOVE.match(text, position - 1))
        ):
            position = part.end()
            yield Piece(line, "actions", f" {part[1]}")
        elif token[0] == "(" and seen_tag:
            variations.append(line)
            if len(variations) > DEEPEST:
                raise fault(line, too_deep().code, too_deep().text)
        elif token[0] == ")" and variations:
            variations.pop()
        elif kind == "comment":
            if not variations:
                yield Piece(line, "comment", unescape(token[kind].strip()))
            line += token[0].count("\n")
        elif variations or token[0].isspace():
            continue
        elif token[0] == ")":
            yield Piece(line, "actions", ". ")  # It ends a line's number.
        elif kind == "act":
            yield Piece(line, "act", unescape(token["deed"].strip()), int(token["seat"]))
        elif kind == "remark":
            yield Piece(line, "remark", token[kind].strip("# \t"))
        else:
            yield Piece(line, "actions" if kind == "actions" else "stray", token[0])
    if variations:
        yield Piece(variations[0], "stray", "(")
