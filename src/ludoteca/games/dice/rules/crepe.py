"""Crepe: the banker throws for a natural, or else for the point before a seven."""

from __future__ import annotations

from typing import Any, Final, final

from ludoteca.core.game import Game
from ludoteca.games.dice.rules.acts import DiceState
from ludoteca.games.dice.rules.circle import LEFT, RIGHT
from ludoteca.games.dice.rules.match import DRAW, ROLLING, STAKE, THROWING
from ludoteca.games.dice.rules.stages import LOST, WON, Stage, stage_of
from ludoteca.games.dice.terms import HEAVY_DOUBLES, Terms, event_named
from ludoteca.games.dice.throws import Throw
from ludoteca.games.dice.wagers import CrepeBank

_FIRST_THROW: Final = stage_of(CrepeBank())


@final
class CrepeState(DiceState):
    def __init__(self, game: Game, chips: int, rounds: int) -> None:
        super().__init__(game, chips, rounds, 1)
        self.point: Throw | None = None
        """The throw that made the point, until the main bet is decided."""
        self.rounds_banked = 0
        self.declined: tuple[int, ...] = ()
        self.sevened_out = False

    def pass_bank(self, seat: int) -> None:
        super().pass_bank(seat)
        self.rounds_banked = 0

    def why_not_word(self, action: int) -> str:
        if self.phase != STAKE:
            return f"must_{self.phase}"
        if self.rounds_banked:
            return "bank_not_offered"
        return "all_declined" if self.banker in self.declined else ""

    def say_word(self, action: int) -> None:
        self.declined = (*self.declined, self.banker)
        if self.telling:
            self.tell({"event": "decline", "seat": self.banker})
        self.pass_bank(self.next_seat(self.banker, LEFT))
        self.open_round()

    def put_down(self) -> None:
        self.chips[self.banker] -= self.stake
        self.uncovered = self.stake
        others = self.others(self.banker, RIGHT)
        first = self.rounds_banked % max(len(others), 1)
        self.queue = others[first:] + others[:first]
        self.rounds_banked += 1
        self.declined = ()

    def start_throwing(self) -> None:
        self.main, self.thrower, self.sevened_out = _FIRST_THROW, self.banker, False

    def decide(self, throw: Throw) -> None:
        verdict = "extra" if self.main is None else self._decide_main(self.main, throw)
        self.settle_bets(throw)
        self.report(throw, verdict)
        if self.main or any(bet.terms.kind == "vale" for bet in self.bets):
            self.ask_to_roll(self.banker)
        elif self.close_round():
            if self.sevened_out:
                self.pass_bank(self.next_seat(self.banker, LEFT))
            self.open_round()

    def _decide_main(self, main: Stage, throw: Throw) -> str:
        then, is_first = main.after(throw), self.point is None
        if isinstance(then, Stage):
            self.main, self.point = then, self.point or throw
            return "point" if is_first else "nothing"
        self.settle_covers(then)
        self.main, self.point = None, None
        if is_first:
            return "natural" if then is WON else "craps"
        self.sevened_out = then is LOST
        return "seven" if self.sevened_out else "made"

    def side_bet_kinds(self) -> tuple[str, ...]:
        return "cheio", "furo", "ponto", "barra", "vale", "next", "race", "free"

    def side_bet(self, seat: int, terms: Terms) -> Terms | str:
        kind, point = terms.kind, self.point
        if self.phase == DRAW:
            return "no_banker_yet"
        is_extra = self.phase in (ROLLING, THROWING) and self.main is None
        if kind in ("cheio", "furo") and (point or is_extra):
            return "first_throw_made"
        if kind in ("ponto", "barra", "vale"):
            if point is None:
                return "main_bet_decided" if is_extra else "no_point"
            if kind == "barra" and point.name not in HEAVY_DOUBLES:
                return "point_not_double"
            details = {"ponto": (str(point.total),), "barra": (point.name,)}.get(kind, ())
            if terms.details not in ((), details):
                return "other_point"
            terms = Terms(kind, details)
        if kind == "race" and terms.details:
            first, second = event_named(terms.details[0]), event_named(terms.details[1])
            if first <= second or second <= first:
                return "one_sided_race"
        return terms

    def own_view(self) -> dict[str, Any]:
        return {
            "point": self.point.total if self.point else None,
            "vales": [
                {"bet": bet.number, "point": bet.wager.point}
                for bet in self.taken_bets()
                if bet.terms.kind == "vale" and isinstance(bet.wager, CrepeBank)
            ],
        }

    def dump_own(self) -> Any:
        return self.point, self.rounds_banked, self.declined, self.sevened_out

    def restore_own(self, dumped: Any) -> None:
        self.point, self.rounds_banked, self.declined, self.sevened_out = dumped
