"""Barbudi: the shooter and the banker throw in turn, until one throws a winner or a loser."""

from __future__ import annotations

from typing import Any, Final, final

from ludoteca.core.game import Game
from ludoteca.core.state import NOBODY
from ludoteca.games.dice.rules.acts import DiceState
from ludoteca.games.dice.rules.circle import LEFT, RIGHT
from ludoteca.games.dice.rules.match import DRAW, KEEP, ROLL
from ludoteca.games.dice.rules.stages import LOST, WON, Stage, stage_of
from ludoteca.games.dice.terms import Terms
from ludoteca.games.dice.throws import Throw
from ludoteca.games.dice.wagers import BARBUDI_WINNERS, Against, BarbudiShooter, Wager

KEEP_BANK: Final = ROLL + 1

_SHOOTERS_THROW: Final = stage_of(BarbudiShooter())


@final
class BarbudiState(DiceState):
    def __init__(self, game: Game, chips: int, rounds: int) -> None:
        super().__init__(game, chips, rounds, 2)
        self.shooter: int = NOBODY

    def bank_way(self) -> int:
        return RIGHT

    def take_roles(self, seats: list[int]) -> None:
        self._pass_dice(seats[0])
        self.pass_bank(seats[-1])

    def _pass_dice(self, seat: int) -> None:
        if self.telling and seat != self.shooter:
            self.tell({"event": "dice", "seat": seat})
        self.shooter = seat

    def fill_roles(self) -> None:
        super().fill_roles()
        if not self.can_play(self.shooter):
            self._pass_dice(self.next_seat(self.shooter, LEFT))
        if self.shooter == self.banker and self.others(self.banker, LEFT):
            self.phase = KEEP

    def why_not_word(self, action: int) -> str:
        return "" if self.phase == KEEP else f"must_{self.phase}"

    def say_word(self, action: int) -> None:
        if self.telling:
            role = "bank" if action == KEEP_BANK else "dice"
            self.tell({"event": "keep", "seat": self.banker, "role": role})
        self._give_up_role(is_bank=action != KEEP_BANK)
        self.open_round()

    def _give_up_role(self, is_bank: bool) -> None:
        if is_bank:
            self.pass_bank(self.next_seat(self.banker, RIGHT))
        else:
            self._pass_dice(self.next_seat(self.shooter, LEFT))

    def put_down(self) -> None:
        self.chips[self.banker] -= self.stake
        self.uncovered = self.stake
        seats = [self.shooter, *self.others(self.shooter, RIGHT)]
        self.queue = [seat for seat in seats if seat != self.banker]

    def cover_range(self, seat: int) -> tuple[int, int]:
        return int(seat == self.shooter), min(self.chips[seat], self.uncovered)

    def is_worth_throwing(self) -> bool:
        if self.shooter == self.banker:
            self.return_bets()  # With no shooter, there are no sides to have bet on.
        return self.shooter != self.banker

    def has_part(self, seat: int) -> bool:
        return super().has_part(seat) or (seat == self.shooter and self.stake > 0)

    def start_throwing(self) -> None:
        self.main, self.thrower = _SHOOTERS_THROW, self.shooter

    def decide(self, throw: Throw) -> None:
        assert self.main is not None
        then = self.main.after(throw)
        if isinstance(then, Stage):
            self.main = then
            self.settle_bets(throw)
            self.report(throw, "pass")
            self.ask_to_roll(self.banker if self.thrower == self.shooter else self.shooter)
            return
        self.settle_covers(LOST if then is WON else WON)
        self.settle_bets(throw)
        self.report(throw, "winner" if throw in BARBUDI_WINNERS else "loser")
        if self.close_round():
            if not throw.is_double:
                self._give_up_role(is_bank=then is WON)
            self.open_round()

    def side_bet_kinds(self) -> tuple[str, ...]:
        return "shooter", "banker"

    def side_bet(self, seat: int, terms: Terms) -> Terms | str:
        return "no_banker_yet" if self.phase in (DRAW, KEEP) else self.why_not_take(seat) or terms

    def wager_on(self, terms: Terms) -> Wager:
        shooters = (self.main or _SHOOTERS_THROW).wager
        return shooters if terms.kind == "shooter" else Against(shooters)

    def why_not_take(self, seat: int) -> str:
        return "has_a_role" if seat in (self.shooter, self.banker) else ""

    def own_view(self) -> dict[str, Any]:
        return {"shooter": None if self.shooter == NOBODY else self.shooter}

    def dump_own(self) -> Any:
        return self.shooter

    def restore_own(self, dumped: Any) -> None:
        self.shooter = dumped
