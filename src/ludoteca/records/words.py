"""Splits a game's text into the words that name actions, leaving out numbers and titles."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from ludoteca.core.game import Game
from ludoteca.core.parts import notation_of
from ludoteca.records.lexer import Chunk, Piece

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2192", "-"),
        **dict.fromkeys('"\u201c\u201d\u2018\u2019`\u2022|', " "),
        "\u00d7": "x",
        "\u2026": "...",
        "\u00bd": "1/2",
    }
)
# A line's number, as in `12.` or `12 - `; marks such as `!?` and `$2`; chance's `*`; full stops.
_NOISE = re.compile(r"(?<![^\s,;])\d++(?: ?\.+|[ºª°]| ?[-:] ?(?=[A-Za-z]))|\$\d+|[!?*.]")
# Signs of who stands better, such as `±`, `+/-` and `=+`. A sign before a number is not one.
_EVALUATION = re.compile(
    r"[\u00b1\u2213\u2a71\u2a72\u221e\u25a1\u203c\u2047-\u2049\u2a00\u2299\u27f3\u21c6\u2191]"
    r"|(?:\+/?[-=]-?|[-=]/?\+\+?|=/(?=\u221e)|(?<=\w)=)(?![\w/])"
)
_SPACED_SCORE = re.compile(r"(?<![^\s,;])(\d{1,6}|1/2) [-xX] (\d{1,6}|1/2)$")
_DECIMAL = re.compile(r"(?<=\d)[.,](?=\d+(?![\d/-]))")
_NUMBERED = re.compile(r"\s*\d+\s*\.")


def plain(typed: str) -> str:
    """With ordinary dashes and single spaces."""
    return " ".join(typed.translate(_PLAIN).replace("->", "-").split())


def phrases(game: Game, typed: str) -> list[list[str]]:
    """The words between each pair of commas. One action's name may be several words."""
    if game.has_betting:
        # With a look-alike for its point, a stake of 2.5 is not taken for line 2 and a 5.
        typed = _DECIMAL.sub("\N{ONE DOT LEADER}", typed)
    typed = _SPACED_SCORE.sub(r"\1-\2", plain(typed))
    text = notation_of(game).tidy(_NOISE.sub(" ", _EVALUATION.sub(" ", typed)))
    found = (
        [word for word in part.split() if word.strip("-=_")] for part in re.split("[,;]", text)
    )
    return [words for words in found if words]


@lru_cache(maxsize=64)
def vocabulary(game: Game) -> frozenset[str]:
    words = (word for name in game.action_names for word in name.lower().split())
    return frozenset(word for word in words if len(word) == 1 or not word.isdecimal())


def _is_action(game: Game, word: str) -> bool:
    """Whether it looks like one, legal or not."""
    lower = word.lower()
    is_run = len(word) > 2 and notation_of(game).tidy(word) != word
    is_named = notation_of(game).synonyms.get(lower, lower) in vocabulary(game)
    return is_named or is_run or re.search(r"[a-z]\d", lower) is not None


def _count_words(game: Game, typed: str) -> tuple[int, int]:
    """How many are actions, and how many are prose or a date."""
    words = re.findall(r"[^\s,;:.!?]+", plain(typed))
    others = [word for word in words if not _is_action(game, word)]
    prose = [word for word in others if re.search(r"[^\W\d_]{2}|\d/\d+/\d", word)]
    return len(words) - len(others), len(prose)


def pieces_of(game: Game, chunk: Chunk) -> Iterator[Piece]:
    """The game's own pieces: without the next game's title, and with `; remarks` as comments."""
    pieces = []
    for (line, kind), run in groupby(chunk.pieces, lambda piece: (piece.line, piece.kind)):
        if kind == "actions":
            pieces.append(Piece(line, kind, " ".join(piece.text for piece in run)))
        else:
            pieces += run
    for piece in pieces if chunk.is_last else _without_title(game, pieces, chunk.tags[0].line):
        before, semicolon, after = piece.text.rpartition(";")
        if piece.kind == "actions" and semicolon and _opens_with_prose(game, after):
            yield piece._replace(text=before)
            yield Piece(piece.line, "remark", " ".join(after.split()))
        else:
            yield piece


def _opens_with_prose(game: Game, typed: str) -> bool:
    return _count_words(game, "".join(typed.split(maxsplit=1)[:1])) == (0, 1)


def _without_title(game: Game, pieces: list[Piece], first_line: int) -> list[Piece]:
    """A title is a last paragraph that is mostly words, or else last lines that plainly are."""
    start = max(len(pieces) - 1, 0)
    while start and pieces[start].line <= pieces[start - 1].line + 1:
        start -= 1
    stands_apart = start or (pieces and pieces[0].line > first_line + 1)
    if stands_apart and _is_title(game, pieces[start:], least_words=1):
        return pieces[:start]
    end = len(pieces)
    for _, line in groupby(reversed(pieces), lambda piece: piece.line):
        on_line = list(line)
        if not _is_title(game, on_line, least_words=2):
            break
        end -= len(on_line)
    return pieces[:end]


def _is_title(game: Game, pieces: list[Piece], least_words: int) -> bool:
    if any(piece.kind in ("act", "comment") or piece.text == "(" for piece in pieces):
        return False
    typed = " ".join(piece.text for piece in pieces if piece.kind == "actions")
    actions, prose = _count_words(game, typed)
    if _NUMBERED.match(typed):
        return least_words == 1 and actions == 0 and prose >= 2
    return not typed.strip(" \t-=_") or (
        prose >= least_words and prose > actions and ";" not in typed
    )
