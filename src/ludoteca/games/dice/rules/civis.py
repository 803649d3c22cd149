"""Civis e Militares: each bettor tries to beat the banker's throw within its category."""

from __future__ import annotations

from typing import Any, Final, final

from ludoteca.core.game import Game
from ludoteca.core.state import NOBODY
from ludoteca.games.dice.rules.acts import DiceState
from ludoteca.games.dice.rules.circle import LEFT
from ludoteca.games.dice.rules.stages import LOST, WON, Stage, stage_of
from ludoteca.games.dice.throws import Throw
from ludoteca.games.dice.wagers import RUNGS, CivisBank, Result

_BANKERS_THROW: Final = stage_of(CivisBank())


@final
class CivisState(DiceState):
    def __init__(self, game: Game, chips: int, rounds: int) -> None:
        super().__init__(game, chips, rounds, 1)
        self.to_beat: Throw | None = None
        """It stays in sight until the next limit is named."""
        self.heir: int = NOBODY
        """The first bettor to have won this round with Céu or Nove."""

    def put_down(self) -> None:
        self.queue = self.others(self.banker, LEFT)
        self.to_beat, self.heir = None, NOBODY

    def cover_range(self, seat: int) -> tuple[int, int]:
        return 0, min(min(self.chips[seat], self.chips[self.banker]), self.stake)

    def why_too_much(self) -> str:
        return "over_limit" if self.stake <= self.chips[self.banker] else "bank_cannot_match"

    def start_throwing(self) -> None:
        self.main, self.thrower = _BANKERS_THROW, self.banker

    def decide(self, throw: Throw) -> None:
        assert self.main is not None
        then = self.main.after(throw)
        verdict = self._banks(throw, then) if self.to_beat is None else self._tries(throw, then)
        self.report(throw, verdict)
        for seat in self.around(self.banker, LEFT):
            if self.covers[seat]:
                self.ask_to_roll(seat)
                return
        if self.close_round():
            if self.heir != NOBODY:
                self.pass_bank(self.heir)
            self.open_round()

    def _banks(self, throw: Throw, then: Stage | Result) -> str:
        if isinstance(then, Stage):
            self.main, self.to_beat = then, throw
            return "to_beat"
        self.settle_covers(then)
        return "top" if then is WON else "bottom"

    def _tries(self, throw: Throw, then: Stage | Result) -> str:
        if isinstance(then, Stage):
            return "other_category"
        self.settle_cover(self.thrower, then)
        if then is not LOST:
            return "lower" if then is WON else "equal"
        if RUNGS[throw][1] == 0 and self.heir == NOBODY:
            self.heir = self.thrower
        return "higher"

    def own_view(self) -> dict[str, Any]:
        return {"to_beat": self.to_beat.name if self.to_beat else None}

    def dump_own(self) -> Any:
        return self.to_beat, self.heir

    def restore_own(self, dumped: Any) -> None:
        self.to_beat, self.heir = dumped
