"""The rules of Dara. A line is exactly three in a row or column: four or more is not one."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.games.common.rules.pieces import Setup
from ludoteca.games.mills.rules import MillsState
from ludoteca.primitives.bits import bit, members
from ludoteca.primitives.geometry import NO_POINT

FILES: Final = 6
RANKS: Final = 5
ALONG: Final[i64] = 1
UP: Final[i64] = FILES + 1


def _line_starts(pieces: i64, step: i64) -> i64:
    three = pieces & pieces >> step & pieces >> 2 * step
    return three & ~(pieces << step) & ~(pieces >> 3 * step)


def _extended(starts: i64, step: i64) -> i64:
    return starts | starts << step | starts << 2 * step


def completing(pieces: i64, step: i64) -> i64:
    """The points where one more piece would make three or more in a row."""
    before, after = pieces << step, pieces >> step
    return before & after | before & before << step | after & after >> step


@final
class DaraState(MillsState):
    def __init__(self, game: Game, setup: Setup, placement_lines: bool) -> None:
        super().__init__(game, setup)
        self.placement_lines: Final = placement_lines

    def lines(self, pieces: i64) -> list[int]:
        return [
            _extended(bit(start), step)
            for step in (ALONG, UP)
            for start in members(_line_starts(pieces, step))
        ]

    def in_lines(self, pieces: i64) -> i64:
        return _extended(_line_starts(pieces, ALONG), ALONG) | _extended(
            _line_starts(pieces, UP), UP
        )

    def earns_removal(self, origin: i64, target: i64) -> bool:
        return origin != NO_POINT and self.in_lines(self.own) & bit(target) != 0

    def placeable(self) -> i64:
        empty = self.empty()
        if self.placement_lines:
            return empty
        return empty & ~(completing(self.own, ALONG) | completing(self.own, UP)) or empty
