"""What a hand of Truco is worth, and who may raise it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ludoteca.core.state import NOBODY


@final
class Stake:
    def __init__(self, last_level: i64) -> None:
        self.last_level: Final = last_level
        self.level: i64 = 0
        """The place of its worth in the game's `stakes`."""
        self.asker: i64 = NOBODY
        """The seat that asked last in this hand."""
        self.is_asked = False
        """Whether the next level waits to be accepted, after a raise or in a mão de onze."""
        self.brink: i64 = 0
        """The set of the teams that began this hand one stake from winning."""

    def reset(self, brink: i64) -> None:
        self.level, self.asker, self.is_asked, self.brink = 0, NOBODY, False, brink

    def copy_from(self, source: Stake) -> None:
        self.level, self.asker = source.level, source.asker
        self.is_asked, self.brink = source.is_asked, source.brink

    def may_raise(self, seat: i64) -> bool:
        if self.brink or (self.asker != NOBODY and (self.asker ^ seat) & 1 == 0):
            return False
        return self.level + i64(self.is_asked) < self.last_level

    def ask(self, seat: i64, next_seat: i64) -> i64:
        """Returns who answers. A raise in answer to one accepts it, and goes back to its asker."""
        answerer = next_seat
        if self.is_asked:
            self.level += 1
            answerer = self.asker
        self.asker, self.is_asked = seat, True
        return answerer

    def accept(self) -> None:
        self.level += 1
        self.is_asked = False
