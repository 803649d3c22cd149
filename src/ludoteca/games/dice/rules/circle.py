"""The players in their ring: who sits where, and every chip, in hand or set aside."""

from __future__ import annotations

from typing import Any, Final

from ludoteca.core.game import Game
from ludoteca.core.state import NOBODY
from ludoteca.engine.journal import StoriedState
from ludoteca.games.dice.bets import Bet
from ludoteca.games.dice.rules.stages import LOST, WON
from ludoteca.games.dice.throws import Throw
from ludoteca.games.dice.wagers import Result, Wager

LEFT: Final = 1
RIGHT: Final = -1


class Circle(StoriedState):
    def __init__(self, game: Game, chips: int) -> None:
        super().__init__(game)
        self.starting_chips: Final = chips
        self.chips = [chips] * game.seats
        """Those in hand."""
        self.order = list(range(game.seats))
        """Clockwise, so that each has the next on their left."""
        self.seated = [True] * game.seats
        self.banker: int = NOBODY
        self.uncovered = 0
        """What the banker has put down that nobody has matched yet."""
        self.covers = [0] * game.seats
        """Each seat's chips in the main bet. As many of the banker's lie against them."""
        self.bets: list[Bet] = []
        self.bets_made = 0
        self.payments: list[dict[str, Any]] = []
        """What the throw in progress has settled."""

    def can_play(self, seat: int) -> bool:
        return self.seated[seat] and self.chips[seat] > 0

    def others(self, seat: int, way: int) -> list[int]:
        """Those who can play, going round from a seat."""
        return [other for other in self.around(seat, way) if self.can_play(other)]

    def around(self, seat: int, way: int) -> list[int]:
        start, size = 0, len(self.order)
        while self.order[start] != seat:
            start += 1
        return [self.order[(start + way * step) % size] for step in range(1, size)]

    def next_seat(self, seat: int, way: int) -> int:
        """With nobody else to pass to, a role stays."""
        others = self.others(seat, way)
        return others[0] if others else seat

    def set_aside(self, seat: int) -> int:
        chips = self.uncovered + self.covered() if seat == self.banker else self.covers[seat]
        for bet in self.bets:
            chips += bet.stake_of(seat)
        return chips

    def covered(self) -> int:
        chips = 0
        for cover in self.covers:
            chips += cover
        return chips

    def worth(self, seat: int) -> int:
        return self.chips[seat] + self.set_aside(seat)

    def taken_bets(self) -> list[Bet]:
        return [bet for bet in self.bets if bet.taker is not None]

    def settle_cover(self, seat: int, for_bank: Result) -> None:
        chips = self.covers[seat]
        self.covers[seat] = 0
        if chips:
            self._pay(for_bank, self.banker, chips, seat, chips, None)

    def settle_covers(self, for_bank: Result) -> None:
        for seat in self.order:
            self.settle_cover(seat, for_bank)

    def settle_bets(self, throw: Throw) -> None:
        if not self.bets:
            return
        for bet in self.taken_bets():
            then = bet.wager.after(throw)
            if isinstance(then, Wager):
                self.amend(bet._replace(wager=then))
            else:
                self.settle_bet(bet, then)

    def settle_bet(self, bet: Bet, for_proposer: Result) -> None:
        self.bets.remove(bet)
        taker = bet.other(bet.proposer)
        self._pay(for_proposer, bet.proposer, bet.mine, taker, bet.theirs, bet)

    def amend(self, bet: Bet) -> None:
        self.bets = [bet if old.number == bet.number else old for old in self.bets]

    def drop_offer(self, bet: Bet, event: str) -> None:
        self.bets.remove(bet)
        self.chips[bet.proposer] += bet.mine
        self.tell({"event": event, "seat": bet.proposer, "bet": bet.number})

    def lapse_offers(self, seat: int | None = None) -> None:
        if not self.bets:
            return
        for bet in self.bets.copy():
            if bet.taker is None and seat in (None, bet.proposer):
                self.drop_offer(bet, "lapse")

    def return_bets(self) -> None:
        self.lapse_offers()
        if self.bets:
            for bet in self.taken_bets():
                self.settle_bet(bet, Result.RETURNED)
            self.tell({"event": "return", "payments": self.take_payments()})

    def take_payments(self) -> list[dict[str, Any]]:
        payments, self.payments = self.payments, []
        return payments

    def _pay(
        self, result: Result, seat: int, mine: int, other: int, theirs: int, bet: Bet | None
    ) -> None:
        gain = theirs if result is WON else -mine if result is LOST else 0
        self.chips[seat] += mine + gain
        self.chips[other] += theirs - gain
        if not self.telling:
            return
        self.payments.append(
            {
                "bet": bet.number if bet else None,
                "kind": bet.terms.kind if bet else "main",
                "from": seat if gain < 0 else other,
                "to": other if gain < 0 else seat,
                "chips": abs(gain),
            }
        )

    def copy_circle(self, source: Circle) -> None:
        self.copy_story(source)
        self.chips, self.covers = source.chips.copy(), source.covers.copy()
        self.order, self.seated = source.order.copy(), source.seated.copy()
        self.banker, self.uncovered = source.banker, source.uncovered
        self.bets, self.bets_made = source.bets.copy(), source.bets_made

    def dump_circle(self) -> Any:
        seats = [self.chips, self.covers, self.order, self.seated]
        return seats, self.banker, self.uncovered, self.bets, self.bets_made

    def restore_circle(self, dumped: Any) -> None:
        seats, self.banker, self.uncovered, self.bets, self.bets_made = dumped
        self.chips, self.covers, self.order, self.seated = seats
