"""A game in progress: a pure state machine, with no I/O, clock, language or random numbers."""

from __future__ import annotations

import copy
from fractions import Fraction
from functools import cache
from pkgutil import resolve_name
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.options import whole_number
from ludoteca.core.outcome import Outcome
from ludoteca.core.text import Text, quoted
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.rng import scaled
from ludoteca.primitives.tensor_writer import TensorWriter

CHANCE: Final = -1
OVER: Final = -2
NOBODY: Final = -1

_OWN_FIELDS: Final = ("game", "num_actions", "player", "winner", "reason")


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """Subclasses write `list_actions`, `advance` and `describe`; the other hooks have defaults."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.num_actions: i64 = game.num_actions
        self.player: i64 = 0
        self.winner: i64 = NOBODY
        self.reason = ""

    # What callers use.

    def legal_actions(self) -> list[int]:
        actions = Actions()
        if self.player != OVER:
            self.list_actions(actions)
        return actions.ascending()

    def action_name(self, action: object) -> str:
        return self.game.action_names[self._number_of(action)]

    def play(self, action: object) -> None:
        """Play an action, given by number or by name, or raise `IllegalAction`."""
        if self.player == OVER:
            raise self.game.refuse(action, "game_over")
        number = self._number_of(action)
        if not self.allows(number):
            raise self.game.refuse(self.game.action_names[number], self.why_illegal(number))
        self.advance(number)

    def act(self, seat: object, text: str) -> None:
        """Make an act out of turn, such as a side bet."""
        checked = self._seat_of(seat)
        if self.player == OVER:
            raise self.game.refuse(text, "game_over")
        self.interject(checked, text)

    def chances(self) -> list[tuple[int, Fraction]]:
        if self.player != CHANCE:
            return []
        weights = [(action, int(self.weight(action))) for action in self.legal_actions()]
        total = sum(weight for _, weight in weights)
        return [(action, Fraction(weight, total)) for action, weight in weights]

    def outcome(self) -> Outcome | None:
        if self.player != OVER:
            return None
        return Outcome([int(self.payoff(seat)) for seat in range(self.game.seats)], self.reason)

    def view(self, seat: object = None) -> dict[str, Any]:
        return self.describe(None if seat is None else self._seat_of(seat))

    def log(self, seat: object = None) -> list[Any]:
        return self.recall(None if seat is None else self._seat_of(seat))

    def tensor(self, seat: object, layout: str = "flat") -> Any:
        """What the seat sees, as a NumPy array."""
        return _tensor_maker()(self, self._seat_of(seat), layout)

    def information_key(self, seat: object = None) -> str:
        """A short text that is the same in just those states that the seat cannot tell apart."""
        number = None if seat is None else self._seat_of(seat)
        if self.game.recaller is None:
            raise LudotecaError("no_keys", Text("This game has no information keys."))
        return f"{'' if number is None else number}{self.game.recaller.key(self, number)}"

    def sample(self, seat: object, seed: object) -> State:
        number = whole_number(seed)
        if number is None:
            raise LudotecaError(
                "bad_seed", Text("A seed is a whole number, not {seed}.", seed=quoted(seed))
            )
        twin = self.copy()
        twin.redeal(None if seat is None else self._seat_of(seat), number)
        return twin

    def copy(self) -> State:
        twin = self.game.start()
        twin.copy_from(self)
        return twin

    def position(self) -> str:
        raise LudotecaError("no_positions", Text("This game has no written positions."))

    # What a game writes.

    def list_actions(self, actions: Actions) -> None:
        """Add each legal action once, in any order. Never called when the game is over."""
        raise NotImplementedError(f"{type(self).__name__} must define list_actions()")

    def advance(self, action: i64) -> None:
        """Carry out an action known to be legal; then set `player`, or call `finish`."""
        raise NotImplementedError(f"{type(self).__name__} must define advance()")

    def describe(self, seat: int | None) -> dict[str, Any]:
        """The view, built from the fields that this seat may see."""
        raise NotImplementedError(f"{type(self).__name__} must define describe()")

    def finish(self, winner: i64, reason: str) -> None:
        self.player = OVER
        self.winner = winner
        self.reason = reason

    def payoff(self, seat: i64) -> i64:
        """A seat's return at the end. Games with teams or chips have their own."""
        if self.winner == NOBODY:
            return 0
        return 1 if seat == self.winner else -1

    def why_illegal(self, action: i64) -> str:
        """The code of the rule that forbids an action."""
        return "not_allowed"

    def set_position(self, text: str) -> None:
        """Turn a state at the start into the one that `position` wrote."""
        raise LudotecaError("no_positions", Text("this game has no written positions"))

    def weight(self, action: i64) -> i64:
        """How likely one of chance's actions is, against the others."""
        return 1

    def interject(self, seat: int, text: str) -> None:
        """Carry out an act out of turn, or refuse it and change nothing."""
        raise self.game.refuse(text, "no_acts")

    def recall(self, seat: int | None) -> list[Any]:
        """What the seat has seen happen. With no secrets, the view tells it all."""
        return []

    def story_length(self) -> int:
        """How many entries a journal has, in the games that keep one."""
        return 0

    def story_from(self, start: int, seat: int | None) -> list[Any]:
        return []

    def redeal(self, seat: int | None, seed: int) -> None:
        """Replace all that the seat cannot know with a guess that depends on `seed` alone."""

    def dump(self) -> Any:
        """The game's own fields, in a form that pickles."""
        fields: dict[str, Any] = getattr(self, "__dict__", {})
        return {name: value for name, value in fields.items() if name not in _OWN_FIELDS}

    def restore(self, dumped: Any) -> None:
        for name, value in dumped.items():
            setattr(self, name, value)

    # What a game may write to be faster.

    def copy_from(self, source: State) -> None:
        """Become an independent copy of another state of the same game."""
        self.restore(copy.deepcopy(source.dump()))
        self.copy_turn(source)

    def copy_turn(self, source: State) -> None:
        self.player = source.player
        if source.player == OVER:
            self.winner = source.winner
            self.reason = source.reason

    def allows(self, action: i64) -> bool:
        actions = Actions()
        self.list_actions(actions)
        return actions.holds(action)

    def pick(self, roll: i64) -> i64:
        """The legal action that a 31-bit roll selects: uniformly, or by chance's weights."""
        actions = Actions()
        self.list_actions(actions)
        if self.player != CHANCE:
            return actions.items[scaled(roll, actions.count)]
        total: i64 = 0
        for index in range(actions.count):
            total += self.weight(actions.items[index])
        ticket = scaled(roll, total)
        for index in range(actions.count):
            ticket -= self.weight(actions.items[index])
            if ticket < 0:
                break
        return actions.items[index]

    def stop_telling(self) -> None:
        """Nobody will read what happens from here on, so a journal need not be kept."""

    def key(self) -> i64:
        """A hash of the position, not negative. Zero turns the transposition table off."""
        return 0

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        """For a `DirectObserver`: its parts, in order."""
        raise NotImplementedError(f"{type(self).__name__} must define write_cells()")

    def write_memory(self, seat: i64, out: TensorWriter) -> None:
        """The same for its `memory`."""

    def _number_of(self, action: object) -> i64:
        if isinstance(action, int) and not isinstance(action, bool):
            if 0 <= action < int(self.num_actions):
                return action
        elif isinstance(action, str):
            named = self.game.action_numbers.get(action)
            if named is None:
                raise self.game.refuse(action, self.game.why_unknown(action))
            return named
        else:
            number = whole_number(action)
            if number is not None:
                return self._number_of(number)
        raise self.game.refuse(action, "unknown_action")

    def _seat_of(self, seat: object) -> int:
        number = whole_number(seat)
        if number is None or not 0 <= number < self.game.seats:
            raise LudotecaError(
                "bad_seat",
                Text(
                    "There is no seat {seat}: the seats are 0 to {last}.",
                    seat=quoted(seat),
                    last=self.game.seats - 1,
                ),
            )
        return number

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, (self.game, self.dump(), self.player, self.winner, self.reason)

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __str__(self) -> str:
        return str(self.game.picture().text(self))

    def __repr__(self) -> str:
        return f"<{self.game.id} state, player {self.player}>"

    def _repr_svg_(self) -> str:
        return str(self.game.picture().diagram(self))


@cache
def _tensor_maker() -> Any:
    """NumPy is loaded only for those who ask for a tensor."""
    return resolve_name("ludoteca.adapters.tensors:tensor_of")


def _revive(game: Game, dumped: Any, player: int, winner: int, reason: str) -> State:
    state = game.start()
    state.restore(dumped)
    state.player = player
    state.winner = winner
    state.reason = reason
    return state
