"""What the options settle, beyond the cards."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

GOAL: Final[i64] = 12


@final
class Terms:
    def __init__(
        self,
        stakes: list[int],
        raises: i64,
        score: tuple[int, int],
        is_single_hand: bool,
        may_hide: bool,
    ) -> None:
        self.stakes: Final = stakes
        self.raises: Final = raises
        self.score: Final = score
        """At the start."""
        self.is_single_hand: Final = is_single_hand
        self.may_hide: Final = may_hide

    def brink_at(self, score: tuple[int, int]) -> i64:
        """The set of the teams that are one stake from winning."""
        edge = GOAL - self.stakes[0]
        return i64(score[0] == edge) | i64(score[1] == edge) << 1

    def points_for(self, team: i64, level: i64) -> i64:
        """A single hand's return. Points beyond the goal count for nothing."""
        return min(i64(self.stakes[level]), GOAL - (self.score[1] if team else self.score[0]))
