"""A game with its options chosen: the facts about it, and the source of its states."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from ludoteca.core.errors import IllegalAction, LudotecaError
from ludoteca.core.options import Option, Preset, Value
from ludoteca.core.rulebook import Rulebook
from ludoteca.core.text import Text, joined, quoted, verbatim
from ludoteca.primitives.rng import Rng

if TYPE_CHECKING:
    from ludoteca.core.state import State

_TRIAL_GAMES, _TRIAL_LENGTH = 30, 500


class Game:
    """Subclasses set `id` and `action_names`, and write `start`. The rest is optional."""

    id: ClassVar[str]
    version: ClassVar[int] = 1
    declared_options: ClassVar[tuple[Option, ...]] = ()
    study_options: ClassVar[tuple[Option, ...]] = ()
    """Those that cut a game down for research. No table takes them, and no page offers them."""
    presets: ClassVar[Mapping[str, Preset]] = {}
    usual_rules: ClassVar[Text] = Text("Basic")
    """The name of the rules that no preset has changed."""
    rulebook: ClassVar[Rulebook]
    has_betting: ClassVar[bool] = False
    """A teacher may hide such games."""
    has_secrets: ClassVar[bool] = False
    """While such a game is on, a table shows nobody its actions or its record."""
    returns_kind: ClassVar[Literal["result", "chips"]] = "result"
    """Whether the returns say only who won, or how many chips each seat gained."""

    clear_lead: ClassVar[int] = 300
    """The evaluation at which analysis calls a side clearly better."""

    seats: int = 2
    action_names: Sequence[str]

    def __init__(self, rules: str | None = None, /, **options: object) -> None:
        chosen = {**self._preset(rules), **options}
        self._options = {option.name: option.default for option in self.declared_options}
        for name, value in chosen.items():
            self._options[name] = self.option(name).check(value)
        for option in self.study_options:
            # The usual game's options, records and files must read as they did without these.
            if (value := self._options.pop(option.name, option.default)) != option.default:
                self._options[option.name] = value
        self.prepare()

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "id") and not hasattr(cls, "rulebook"):
            cls.rulebook = Rulebook(name=verbatim(cls.id))

    # What a game writes.

    def prepare(self) -> None:
        """Work out whatever depends on `self.options`."""

    def start(self) -> State:
        """The state before the first action."""
        raise NotImplementedError(f"{type(self).__name__} must define start()")

    def evaluator(self) -> Any:
        """With an `Evaluator` the levels search by alpha-beta; without one, by MCTS."""
        return None

    def team_of(self, seat: int) -> int:
        return seat

    def returns_if_cut_short(self, state: State, loser: int | None) -> list[int]:
        """For an ending that comes from the table. With no loser, time has been called."""
        if loser is None:
            return [0] * self.seats
        return [-1 if team == self.teams[loser] else 1 for team in self.teams]

    def observer(self) -> Any:
        """An `Observer`, which turns views into the adapters' tensors."""
        return resolve_name("ludoteca.core.observation:HashingObserver")(self)

    def picture(self) -> Any:
        """A `Picture`, which shows the game."""
        return resolve_name("ludoteca.presentation.picture:Picture")(self)

    @cached_property
    def has_chance(self) -> bool:
        """A game should set this. For one that does not, a few random games decide."""
        rng = Rng(1)
        for _ in range(_TRIAL_GAMES):
            state = self.start()
            for _ in range(_TRIAL_LENGTH):
                if state.player >= 0:
                    state.advance(state.pick(rng.roll()))
            if state.chances():
                return True
        return False

    def why_unknown(self, name: str) -> str:
        """The refusal code for a name that is no action of this game."""
        return "unknown_action"

    # What callers use.

    @property
    def options(self) -> dict[str, Value]:
        return dict(self._options)

    @property
    def is_board_game(self) -> bool:
        """Two seats, no chance and no secrets: what analysis and puzzles need."""
        is_open = not self.has_secrets and not self.has_chance
        return self.seats == 2 and self.returns_kind == "result" and is_open

    @cached_property
    def recaller(self) -> Any:
        return self.observer().recaller

    @cached_property
    def teams(self) -> tuple[int, ...]:
        return tuple(map(self.team_of, range(self.seats)))

    def spelled_options(self) -> str:
        return " ".join(f"{n}={self.option(n).spell(value)}" for n, value in self._options.items())

    @cached_property
    def num_actions(self) -> int:
        return len(self.action_names)

    def new_state(self, position: str | None = None) -> State:
        state = self.start()
        if position is not None:
            try:
                if not isinstance(position, str):
                    raise LudotecaError("bad_position", Text("it must be text"))
                state.set_position(position.strip())
            except LudotecaError as error:
                raise LudotecaError(
                    error.code,
                    Text(
                        "The position {position} cannot be read: {cause}.",
                        position=quoted(position, 120),
                        cause=error.text,
                    ),
                ) from None
        return state

    @cached_property
    def action_numbers(self) -> Mapping[str, int]:
        return {name: number for number, name in enumerate(self.action_names)}

    @cached_property
    def actions_by_lower_case(self) -> Mapping[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.action_names:
            names.setdefault(name.lower(), []).append(name)
        return names

    def refuse(self, action: object, code: str) -> IllegalAction:
        """The error for an action that is not allowed, for the reason that `code` names."""
        reason = self.rulebook.refusal(code)
        name = joined(["'", self.rulebook.action(quoted(action)[1:-1]), "'"], "")
        return IllegalAction(
            code, Text("Cannot play {action}: {reason}.", action=name, reason=reason)
        )

    @classmethod
    def option(cls, name: str) -> Option:
        options = cls.declared_options + cls.study_options
        for option in options:
            if option.name == name:
                return option
        raise LudotecaError(
            "unknown_option",
            Text(
                "{game} has no option {name}. Its options: {valid}.",
                game=cls.id,
                name=quoted(name),
                valid=", ".join(option.name for option in options) or Text("none"),
            ),
        )

    @classmethod
    def _preset(cls, rules: str | None) -> Mapping[str, Value]:
        if rules is None:
            return {}
        if isinstance(rules, str) and rules in cls.presets:
            return cls.presets[rules].options
        raise LudotecaError(
            "unknown_preset",
            Text(
                "{game} has no rules named {name}. Its presets: {valid}.",
                game=cls.id,
                name=quoted(rules),
                valid=", ".join(cls.presets) or Text("none"),
            ),
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (type(self), self._options)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.options == self._options

    def __hash__(self) -> int:
        return hash((self.id, *self._options.items()))

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._options.items())
        return f"ludoteca.load({self.id!r}{options})"


def _rebuild(kind: type[Game], options: Mapping[str, Value]) -> Game:
    return kind(**options)
