"""The main bets as tables, since asking a `Wager` costs more than all the rest of a throw."""

from __future__ import annotations

from typing import Final, final

from ludoteca.games.dice.throws import THROWS, Throw
from ludoteca.games.dice.wagers import Result, Wager

# Looking up a member of an enumeration is slow too.
WON: Final = Result.WON
LOST: Final = Result.LOST


@final
class Stage:
    def __init__(self, wager: Wager) -> None:
        self.wager: Final = wager
        self._following: list[Stage | Result] = []

    def after(self, throw: Throw) -> Stage | Result:
        if not self._following:
            following = [self.wager.after(each) for each in THROWS]
            self._following = [
                stage_of(then) if isinstance(then, Wager) else then for then in following
            ]
        return self._following[throw.high * (throw.high - 1) // 2 + throw.low - 1]


_STAGES: Final[dict[Wager, Stage]] = {}


def stage_of(wager: Wager) -> Stage:
    return _STAGES.setdefault(wager, Stage(wager))
