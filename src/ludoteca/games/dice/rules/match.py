"""What the three games share: the draw for roles, the stake and its covers, throws and rounds."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.state import CHANCE, NOBODY, State
from ludoteca.games.dice.rules.circle import LEFT, Circle
from ludoteca.games.dice.rules.stages import Stage, stage_of
from ludoteca.games.dice.throws import THROWS, Throw
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.rng import scaled

ROLL: Final = 21
"""The throws come before it. A game's own words follow, and then the amounts."""

DRAW: Final = "draw"
KEEP: Final = "keep"
STAKE: Final = "stake"
COVER: Final = "cover"
ROLLING: Final = "roll"
THROWING: Final = "throw"
ENDED: Final = "over"

_FALLS: Final = [action for action, throw in enumerate(THROWS) for _ in range(throw.ways)]


class Match(Circle):
    def __init__(self, game: Game, chips: int, rounds: int, roles: int) -> None:
        super().__init__(game, chips)
        self.rounds: Final = rounds
        self.roles: Final = roles
        self.amounts: Final = chips * game.seats + 1
        self.first_stake: Final = game.num_actions - 2 * self.amounts
        self.first_cover: Final = game.num_actions - self.amounts
        self.player = CHANCE
        self.phase = DRAW
        self.round = 1
        self.ranking = [self.order.copy()]
        """In the draw: groups of seats that are level so far, the highest first."""
        self.totals: list[tuple[int, int]] = []
        """What the seats of the group that is throwing have thrown."""
        self.stake = 0
        self.queue: list[int] = []
        """Those still to be asked for a cover."""
        self.thrower = 0
        self.throws = 0
        self.last_throw: tuple[int, Throw] | None = None
        self.main: Stage | None = None
        """The main bet, while the dice are deciding it."""

    # What each game writes.

    def take_roles(self, seats: list[int]) -> None:
        self.pass_bank(seats[0])

    def fill_roles(self) -> None:
        """Before the stake, move on any role whose seat cannot play."""
        if not self.can_play(self.banker):
            self.pass_bank(self.next_seat(self.banker, self.bank_way()))

    def bank_way(self) -> int:
        return LEFT

    def put_down(self) -> None:
        """Set the stake aside, and line up the `queue`."""
        raise NotImplementedError

    def cover_range(self, seat: int) -> tuple[int, int]:
        return 0, min(self.chips[seat], self.uncovered)

    def start_throwing(self) -> None:
        """Set `main` and the `thrower`."""
        raise NotImplementedError

    def decide(self, throw: Throw) -> None:
        """Settle what the throw settles, `report` it, and go on."""
        raise NotImplementedError

    def why_not_word(self, action: int) -> str:
        """For the game's own actions: a refusal, or nothing."""
        raise NotImplementedError

    def say_word(self, action: int) -> None:
        raise NotImplementedError

    def has_part(self, seat: int) -> bool:
        """Whether the round cannot go on without it."""
        return self.covers[seat] > 0 or (seat == self.banker and self.stake > 0)

    def own_view(self) -> dict[str, Any]:
        raise NotImplementedError

    def dump_own(self) -> Any:
        """The game's own fields, as values that never change."""
        raise NotImplementedError

    def restore_own(self, dumped: Any) -> None:
        raise NotImplementedError

    # Actions.

    def amount_range(self) -> tuple[int, int]:
        """What the seat to act may stake or cover."""
        seat = int(self.player)
        return (1, self.chips[seat]) if self.phase == STAKE else self.cover_range(seat)

    def list_actions(self, actions: Actions) -> None:
        if self.player == CHANCE:
            for throw in range(ROLL):
                actions.add(throw)
            return
        for word in range(ROLL, self.first_stake):
            if self.allows(word):
                actions.add(word)
        if self.phase in (STAKE, COVER):
            first = self.first_stake if self.phase == STAKE else self.first_cover
            least, most = self.amount_range()
            for amount in range(least, most + 1):
                actions.add(first + amount)

    def pick(self, roll: i64) -> i64:
        if self.player == CHANCE:
            return _FALLS[scaled(roll, len(_FALLS))]
        if self.phase == ROLLING:
            return ROLL
        if self.phase == KEEP:
            return super().pick(roll)
        least, most = self.amount_range()
        if self.phase == COVER:
            return self.first_cover + least + scaled(roll, most - least + 1)
        words = [word for word in range(ROLL + 1, self.first_stake) if self.allows(word)]
        place: int = scaled(roll, len(words) + most - least + 1) - len(words)
        return words[place] if place < 0 else self.first_stake + least + place

    def allows(self, action: i64) -> bool:
        return not self.why_illegal(action)

    def why_illegal(self, action: i64) -> str:
        if self.player == CHANCE:
            return "" if action < ROLL else "dice_in_the_air"
        if ROLL < action < self.first_stake:
            return self.why_not_word(action)
        phase = STAKE if action < self.first_cover else COVER
        if self.phase != (ROLLING if action <= ROLL else phase) or action < ROLL:
            return f"must_{self.phase}"
        if action == ROLL:
            return ""
        amount, (least, most) = (action - self.first_stake) % self.amounts, self.amount_range()
        if amount > self.chips[self.player]:
            return "not_enough_chips"
        return "empty_stake" if amount < least else self.why_too_much() if amount > most else ""

    def why_too_much(self) -> str:
        return "over_stake"

    def weight(self, action: i64) -> i64:
        return THROWS[action].ways if action < ROLL else 1

    def advance(self, action: i64) -> None:
        if action < ROLL:
            self._throw(THROWS[action])
        elif action == ROLL:
            self.phase, self.player = THROWING, CHANCE
        elif action < self.first_stake:
            self.say_word(action)
        elif action < self.first_cover:
            self.stake = action - self.first_stake
            if self.telling:
                self.tell({"event": "stake", "seat": self.banker, "chips": self.stake})
            self.put_down()
            self._ask_for_cover()
        else:
            self._cover(self.queue.pop(0), action - self.first_cover)

    def resume(self) -> None:
        """Find again whose turn it is, since an act may have taken that seat away."""
        if self.phase == DRAW:
            self._go_on_drawing()
        elif self.phase in (KEEP, STAKE):
            self.open_round()
        elif self.phase == COVER:
            self._ask_for_cover()

    # The course of a match.

    def _throw(self, throw: Throw) -> None:
        self.throws += 1
        self.last_throw = (self.thrower, throw)
        if self.phase == DRAW:
            if self.telling:
                self.tell({"event": "draw", "seat": self.thrower, "throw": throw.name})
            self.totals = [*self.totals, (self.thrower, throw.total)]
            self._go_on_drawing()
        else:
            self.lapse_offers()
            self.decide(throw)

    def _go_on_drawing(self) -> None:
        self.ranking = [kept for group in self.ranking if (kept := self._still_seated(group))]
        for place, group in enumerate(self.ranking[: self.roles]):
            if len(group) > 1:
                thrown = dict(self.totals)
                waiting = [seat for seat in group if seat not in thrown]
                if waiting:
                    self.thrower = waiting[0]
                    return
                totals = sorted({thrown[seat] for seat in group}, reverse=True)
                parts = [[seat for seat in group if thrown[seat] == total] for total in totals]
                self.ranking[place : place + 1], self.totals = parts, []
                self._go_on_drawing()
                return
        if self.ranking:
            self.take_roles([group[0] for group in self.ranking[: self.roles]])
            self.ranking, self.totals = [], []
        self.open_round()

    def _still_seated(self, group: list[int]) -> list[int]:
        return [seat for seat in group if self.seated[seat]]

    def pass_bank(self, seat: int) -> None:
        if self.telling and seat != self.banker:
            self.tell({"event": "bank", "seat": seat})
        self.banker = seat

    def open_round(self) -> None:
        if not any(self.can_play(seat) for seat in self.order):
            self._end("empty_table")
            return
        self.phase = STAKE
        self.fill_roles()
        self.player = self.banker

    def _cover(self, seat: int, chips: int) -> None:
        from_hand = max(chips - self.uncovered, 0)
        self.uncovered -= chips - from_hand
        self.chips[self.banker] -= from_hand
        self.chips[seat] -= chips
        self.covers[seat] = chips
        if self.telling:
            self.tell({"event": "cover", "seat": seat, "chips": chips})
        self._ask_for_cover()

    def _ask_for_cover(self) -> None:
        self.queue = [s for s in self.queue if self.can_play(s) and self.cover_range(s)[1] > 0]
        if self.queue:
            self.phase, self.player = COVER, self.queue[0]
            return
        self.chips[self.banker] += self.uncovered
        self.uncovered = 0
        if self.is_worth_throwing():
            self.start_throwing()
            self.ask_to_roll(self.thrower)
        else:
            self.tell({"event": "no_bets"})
            self.lapse_offers()
            if self.close_round():
                self.pass_bank(self.next_seat(self.banker, self.bank_way()))
                self.open_round()

    def is_worth_throwing(self) -> bool:
        return self.covered() > 0 or len(self.taken_bets()) > 0

    def ask_to_roll(self, seat: int) -> None:
        self.phase, self.player, self.thrower = ROLLING, seat, seat

    def report(self, throw: Throw, verdict: str) -> None:
        if not self.telling:
            return
        entry = {"event": "throw", "seat": self.thrower, "throw": throw.name, "verdict": verdict}
        self.tell({**entry, "payments": self.take_payments()})

    def close_round(self) -> bool:
        """Whether there is another."""
        self.stake, self.main = 0, None
        if sum(self.worth(seat) > 0 for seat in self.order) < 2:
            self._end("broke")
        elif self.round == self.rounds:
            self._end("last_round")
        else:
            self.round += 1
        return self.phase != ENDED

    def _end(self, reason: str) -> None:
        self.return_bets()
        self.phase = ENDED
        self.finish(NOBODY, reason)

    def payoff(self, seat: i64) -> i64:
        return self.worth(seat) - self.starting_chips

    def describe(self, seat: int | None) -> dict[str, Any]:
        return {
            "phase": self.phase,
            "round": self.round,
            "chips": self.chips.copy(),
            "set_aside": [self.set_aside(each) for each in range(len(self.order))],
            "order": self.order.copy(),
            "seated": self.seated.copy(),
            "banker": None if self.banker == NOBODY else self.banker,
            "thrower": self.thrower if self.phase in (DRAW, ROLLING, THROWING) else None,
            "stake": self.stake,
            "covers": self.covers.copy(),
            "throw": self.last_throw[1].name if self.last_throw else None,
            "bets": [bet.view() for bet in self.bets],
            **self.own_view(),
        }

    def copy_from(self, source: State) -> None:
        assert isinstance(source, Match)
        self.copy_circle(source)
        self._restore_match(source._dump_match())

    def _dump_match(self) -> Any:
        course = self.phase, self.round, self.stake, self.thrower, self.throws, self.last_throw
        lists = self.ranking.copy(), self.totals, self.queue.copy()
        return course, lists, self.main.wager if self.main else None, self.dump_own()

    def _restore_match(self, dumped: Any) -> None:
        self.phase, self.round, self.stake, self.thrower, self.throws, self.last_throw = dumped[0]
        self.ranking, self.totals, self.queue = dumped[1]
        self.main = stage_of(dumped[2]) if dumped[2] else None
        self.restore_own(dumped[3])

    def dump_play(self) -> Any:
        return self.dump_circle(), self._dump_match()

    def restore_play(self, dumped: Any) -> None:
        self.restore_circle(dumped[0])
        self._restore_match(dumped[1])
