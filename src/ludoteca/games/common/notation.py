"""Reads moves on a grid as people type them: `C3xE5`, `c3c4`, `a1-c3-e5`, `d2-d3xg7`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from ludoteca.core.errors import IllegalAction
from ludoteca.core.state import State
from ludoteca.games.common.rules.pieces import PiecesState

_MOST_POINTS = 40
_ITEM = re.compile(r"([-x:]?)([a-w]\d)([aw](?!\d))?")
_WORD = re.compile(f"(?:{_ITEM.pattern}){{1,{_MOST_POINTS}}}")
SYNONYMS = {
    **dict.fromkeys(("para", "parar", "pare", "fim"), "stop"),
    **dict.fromkeys(("passa", "passar", "passo", "passe"), "pass"),
}
_GAPS = re.compile(
    r"(?<=[a-i]\d) ?- ?(?=[a-i]\d)"  # c3 - c4
    r"|(?<=[a-i]\d) x (?=[a-i]\d)|\bx (?=[a-i]\d)"  # c3 x e5, x c3
    r"|(?<=[a-i]\d) (?=[aw]\b)",  # e2-e3 A
    re.IGNORECASE,
)


class _Item(NamedTuple):
    sign: str
    point: str
    suffix: str


def tidy(typed: str) -> str:
    return _GAPS.sub(lambda gap: gap[0].strip(), typed)


def interpret(state: State, typed: str) -> list[list[str]]:
    word = typed.lower()
    if not _WORD.fullmatch(word):
        return []
    return _Reading(
        cast(PiecesState, state), [_Item(*found) for found in _ITEM.findall(word)]
    ).runs()


class _Reading:
    """Tries every way to spend a word's points on the actions of one turn."""

    def __init__(self, start: PiecesState, items: list[_Item]) -> None:
        self._start = start
        self._items = items
        self._known = start.game.action_numbers
        self._furthest: tuple[int, IllegalAction] | None = None

    def runs(self) -> list[list[str]]:
        found = list(self._walk(self._start, 0, self._start.view(None)["active"]))
        if not found and self._furthest:
            raise self._furthest[1]
        # A point is read as a piece that was captured only where it can be nothing else.
        return [run for run in found if len(run) == max(map(len, found))]

    def _walk(self, state: PiecesState, index: int, piece: str | None) -> Iterator[list[str]]:
        if index == len(self._items):
            yield []
            return
        if index and self._items[index].sign == "x" and self._is_captured(state, index):
            yield from self._walk(state, index + 1, piece)
        for name, following, moved in self._meanings(index, piece):
            played = cast(PiecesState, state.copy())
            try:
                if state.player != self._start.player and state.player >= 0:
                    raise state.game.refuse(name, "turn_over")
                played.play(name)
            except IllegalAction as error:
                if self._furthest is None or index > self._furthest[0]:
                    self._furthest = index, error
            else:
                yield from ([name, *rest] for rest in self._walk(played, following, moved))

    def _is_captured(self, state: PiecesState, index: int) -> bool:
        captured = self._start.enemy & ~state.pieces(1 - self._start.mover)
        return self._items[index].point in state.grid.names(captured)

    def _meanings(self, index: int, piece: str | None) -> Iterator[tuple[str, int, str | None]]:
        """An action's name, the item after it, and where the moving piece then stands."""
        sign, point, suffix = item = self._items[index]
        places = index == 0 and not sign and not suffix and point in self._known
        if index == 0 and not sign and len(self._items) > 1:
            target = self._items[1]
            yield from ((name, 2, target.point) for name in self._journeys(point, target))
            places = places and target.sign == "x"
        removes = f"x{point}" in self._known and not suffix
        if removes and sign == "x":
            yield f"x{point}", index + 1, piece
        if places:
            yield point, 1, point
        if removes and not sign and len(self._items) == 1:
            yield f"x{point}", 1, piece
        if piece and (index or sign):
            yield from ((name, index + 1, point) for name in self._journeys(piece, item))

    def _journeys(self, origin: str, target: _Item) -> list[str]:
        name = f"{origin}-{target.point}"
        if target.suffix:
            return [name + target.suffix.upper()]
        return [name, *(name + suffix for suffix in "AW" if name + suffix in self._known)]
