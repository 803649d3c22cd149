"""Reads a game's tags, in our format or in OGN."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from ludoteca.core.documents import EMBEDDED, SHIPPED, Document
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.options import Value, parse_count
from ludoteca.core.text import Text, quoted
from ludoteca.games import game_class
from ludoteca.games.names import folded, game_named
from ludoteca.records.lexer import Tag
from ludoteca.records.ogn import OPENING_COMMENT
from ludoteca.records.record import FORMAT, Record, fault
from ludoteca.records.results import read_result
from ludoteca.records.words import plain

_DOCUMENT_TAGS = ("deck", "scenario")
OWN_TAGS = (
    *("format", "game", "version", "options", "rules", "position", "result", "termination"),
    *_DOCUMENT_TAGS,
)
_OTHER_NAMES = {
    "jogo": "game",
    "opcoes": "options",
    "regras": "rules",
    **dict.fromkeys(("option", "opcao"), "options"),
    **dict.fromkeys(("rule", "regra", "preset"), "rules"),
    "posicao": "position",
    "resultado": "result",
}
_UNKNOWN = ("", "*", "?")


@dataclass
class Heading:
    record: Record
    """With no actions yet."""
    is_ogn: bool
    is_ours: bool
    """Whether we wrote it, so that it leaves nothing out."""
    result: list[int] | None
    termination: str | None
    result_line: int


def meaning_of(name: str) -> str:
    """The name that this format knows a tag by."""
    return _OTHER_NAMES.get(folded(name), name.lower())


@contextmanager
def _blaming(tag: Tag | None) -> Iterator[None]:
    try:
        yield
    except LudotecaError as error:
        raise fault(tag.line if tag else 1, error.code, error.text) from None


def read_heading(tags: list[Tag]) -> Heading:
    names = {meaning_of(tag.name) for tag in tags}
    is_ogn = "game" not in names
    # OGN's tags count in any record that we did not write, or they would be ignored silently.
    borrowed = (
        {} if "format" in names else {"variant": "game" if is_ogn else "rules", "fen": "position"}
    )
    own, others = _sort(tags, borrowed)
    if "game" not in own:
        raise fault(tags[0].line, "no_game", Text('A tag must name the game: [Game "oware"].'))
    _check_version(own.get("format"), FORMAT)
    with _blaming(own["game"]):
        kind, preset = _ogn_game(own["game"].value) if is_ogn else game_named(own["game"].value)
    _check_version(own.get("version"), kind.version)
    game = _with_options(kind, preset, own)
    position = None
    if "position" in own:
        with _blaming(own["position"]):
            position = game.new_state(plain(own["position"].value)).position()
    if is_ogn:
        others = {name: value for name, value in others.items() if value.strip("?.")}
    opening = others.pop(OPENING_COMMENT, None) if is_ogn else None
    result = own.get("result")
    returns = read_result(result.value, game.seats) if result else None
    if result and is_ogn and plain(result.value) == "0-0":
        returns = None  # No seed has been won yet: it is a score so far, not a draw.
    if result and not returns and not is_ogn:
        cause = Text("A result is 1-0, 0-1, 1/2-1/2 or *, not {given}.", given=quoted(result.value))
        raise fault(result.line, "bad_result", cause)
    return Heading(
        Record(game, position=position, tags=others, comments={0: opening} if opening else {}),
        is_ogn,
        "format" in own,
        returns,
        own["termination"].value.strip() if "termination" in own else None,
        (result or own["game"]).line,
    )


def _sort(tags: list[Tag], renamed: dict[str, str]) -> tuple[dict[str, Tag], dict[str, str]]:
    """The tags that the format uses, and the others."""
    own: dict[str, Tag] = {}
    others: dict[str, list[str]] = {}
    for tag in tags:
        name = meaning_of(tag.name)
        name = renamed.get(name, name)
        if name not in OWN_TAGS:
            others.setdefault(tag.name, []).append(tag.value)
        elif tag.value.strip() not in _UNKNOWN and own.setdefault(name, tag).value != tag.value:
            cause = Text("The tag {name} is given twice.", name=quoted(tag.name))
            raise fault(tag.line, "bad_syntax", cause)
    return own, {name: "; ".join(dict.fromkeys(values)) for name, values in others.items()}


def _check_version(tag: Tag | None, ours: int) -> None:
    if tag and not 1 <= (parse_count(tag.value.strip().removesuffix(".0")) or 0) <= ours:
        raise fault(
            tag.line,
            "newer_record",
            Text(
                "{name} is {given}, and this Ludoteca reads up to {ours}. A newer one may read it.",
                name=tag.name,
                given=quoted(tag.value),
                ours=ours,
            ),
        )


def _ogn_game(variant: str) -> tuple[type[Game], str]:
    if folded(variant) not in ("owareabapa", "abapa", "oware"):
        raise LudotecaError(
            "unknown_game",
            Text("The OGN variant must be Oware Abapa, not {given}.", given=quoted(variant)),
        )
    return game_class("oware"), "abapa"


def _with_options(kind: type[Game], preset: str | None, tags: dict[str, Tag]) -> Game:
    rules, options = tags.get("rules"), tags.get("options")
    if rules:
        preset = rules.value.strip().lower().removeprefix(f"{kind.id} ")
    with _blaming(rules):
        _loaded(kind, preset, "", {})
    documents = {}
    for name in tags.keys() & _DOCUMENT_TAGS:
        with _blaming(tags[name]):
            documents[name] = kind.option(name).check(tags[name].value + "\n")
    with _blaming(options):
        return _loaded(kind, preset, plain(options.value) if options else "", documents)


def _loaded(
    kind: type[Game], preset: str | None, options: str, documents: dict[str, Value]
) -> Game:
    values = dict(documents)
    for item in re.findall(r"[^ ,;]+", re.sub(" ?[=:] ?", "=", options)):
        name, equals, value = item.partition("=")
        name = name.lower().replace("-", "_")
        if name == "rules" or (not equals and name in kind.presets):
            preset = value.lower() or name
        elif not isinstance(option := kind.option(name), Document):
            values[name] = option.parse(value)
        elif value.lower() != (EMBEDDED if name in documents else SHIPPED):
            # A record may come from anyone, so it never makes us open a file.
            raise LudotecaError(
                "bad_option",
                Text(
                    "The option {name} must be shipped, or else embedded in a {tag} tag.",
                    name=name,
                    tag=name.capitalize(),
                ),
            )
    return _shared(kind(preset, **values))


@lru_cache(maxsize=64)
def _shared(game: Game) -> Game:
    """The first of several equal games, so that its tables of names are built once."""
    return game
