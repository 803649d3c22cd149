"""A game with its options chosen: the facts about it, and the source of its states."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from ludoteca.core.errors import IllegalAction, LudotecaError
from ludoteca.core.options import Option, Preset, Value
from ludoteca.core.text import Text, joined, quoted, verbatim

if TYPE_CHECKING:
    from ludoteca.core.observation import Observer
    from ludoteca.core.rulebook import Rulebook
    from ludoteca.core.state import State
    from ludoteca.engine.heuristics import Evaluator, Rollout, Strategy
    from ludoteca.presentation.handbook import Handbook
    from ludoteca.presentation.picture import Picture


class Game:
    """Subclasses set `id` and `action_names`, and write `start`."""

    id: ClassVar[str]
    version: ClassVar[int] = 1
    declared_options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[Mapping[str, Preset]] = {}
    usual_rules: ClassVar[Text] = Text("Basic")
    """The name of the rules that no preset has changed."""
    rulebook: ClassVar[Rulebook]
    has_betting: ClassVar[bool] = False
    """A teacher may hide such games."""
    has_secrets: ClassVar[bool] = False
    """While such a game is on, a table shows nobody its actions or its record."""
    phrases: ClassVar[Mapping[str, Text]] = {}
    """Set phrases beyond the usual ones. One with `{to}` in it is said to a chosen seat."""
    waiting_phrase: ClassVar[str | None] = None
    """The phrase that makes a bot wait for its speaker."""
    throw_action: ClassVar[str | None] = None
    """The action that asks for a throw, in a game that can be refereed with real dice."""
    act_words: ClassVar[tuple[str, ...]] = ()
    """The words that its acts out of turn start with."""
    aliases: ClassVar[tuple[str, ...]] = ()
    """Other names that a record may give the game."""
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Words in lower case that a record may use for an action."""
    implied_actions: ClassVar[tuple[str, ...]] = ()
    """Actions that a record may leave out, since the next one shows that they were played."""

    clear_lead: ClassVar[int] = 300
    """The evaluation at which analysis calls a side clearly better."""

    seats: int = 2
    action_names: Sequence[str]

    def __init__(self, rules: str | None = None, /, **options: object) -> None:
        chosen = {**self._preset(rules), **options}
        self._options = {option.name: option.default for option in self.declared_options}
        for name, value in chosen.items():
            self._options[name] = self.option(name).check(value)
        self.prepare()

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "id") and not hasattr(cls, "rulebook"):
            from ludoteca.core.rulebook import Rulebook

            cls.rulebook = Rulebook(name=verbatim(cls.id))

    # What a game writes.

    def prepare(self) -> None:
        """Work out whatever depends on `self.options`."""

    def start(self) -> State:
        """The state before the first action."""
        raise NotImplementedError(f"{type(self).__name__} must define start()")

    def evaluator(self) -> Evaluator | None:
        """With an evaluator the levels search by alpha-beta; without one, by MCTS."""
        return None

    def rollout(self) -> Rollout | None:
        """A better policy than chance for the levels' playouts."""
        return None

    def strategy(self) -> Strategy | None:
        """The game's own way of playing, which the levels then use in place of a search."""
        return None

    def handbook(self) -> Handbook | None:
        """The rules in chapters, with diagrams, and the game's history and variants."""
        return None

    def rules_in_force(self) -> Sequence[Text]:
        """The goal and the rules in prose, as its options have them."""
        handbook = self.handbook()
        return handbook.rules if handbook else self.rulebook.rules

    def team_of(self, seat: int) -> int:
        return seat

    def is_team_decision(self, state: State) -> bool:
        """Whether a bot that is to act must leave the choice to a person on its team."""
        return False

    def is_tentative(self, action: str) -> bool:
        """Whether it tells its player nothing new, so that they may undo it without asking."""
        return False

    def hesitation(self, state: State) -> float:
        """The seconds that a bot at a table takes here, however quickly it decides."""
        return 0

    def awaits_bets(self, state: State) -> bool:
        """Whether people should be given time to act before a bot does."""
        return False

    def act_needs(self, text: str) -> str | None:
        """What a table must have to allow an act: `real_dice`, or people `in_person`."""
        return None

    def why_pointless(self, state: State, seat: int, text: str, people: Collection[int]) -> str:
        """The refusal code for a legal act that could come to nothing here, if it is one."""
        return ""

    def is_chair_empty(self, state: State, seat: int) -> bool:
        """In a game with betting, the acts `leave` and `sit` change this."""
        return False

    def returns_if_cut_short(self, state: State, loser: int | None) -> list[int]:
        """For an ending that comes from the table. With no loser, time has been called."""
        if loser is None:
            return [0] * self.seats
        return [-1 if team == self.teams[loser] else 1 for team in self.teams]

    def observer(self) -> Observer:
        """What the adapters need: views as tensors, and the facts of chance and returns."""
        from ludoteca.core.observation import HashingObserver

        return HashingObserver(self)

    def picture(self) -> Picture:
        from ludoteca.presentation.picture import Picture

        return Picture(self)

    def why_unknown(self, name: str) -> str:
        """The refusal code for a name that is no action of this game."""
        return "unknown_action"

    def tidy(self, typed: str) -> str:
        """A stretch of typed actions, with the spaces inside any one of them taken out."""
        return typed

    def interpret(self, state: State, typed: str) -> list[list[str]]:
        """Each legal run of actions that a loosely typed word could mean.

        With none, it may raise the `IllegalAction` of the likeliest meaning.
        """
        return []

    # What callers use.

    @property
    def options(self) -> dict[str, Value]:
        return dict(self._options)

    @cached_property
    def allows_take_backs(self) -> bool:
        return not self.has_secrets or any(map(self.is_tentative, self.action_names))

    @cached_property
    def teams(self) -> tuple[int, ...]:
        return tuple(map(self.team_of, range(self.seats)))

    def spelled_options(self) -> str:
        return " ".join(f"{o.name}={o.spell(self._options[o.name])}" for o in self.declared_options)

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
        for option in cls.declared_options:
            if option.name == name:
                return option
        raise LudotecaError(
            "unknown_option",
            Text(
                "{game} has no option {name}. Its options: {valid}.",
                game=cls.id,
                name=quoted(name),
                valid=", ".join(option.name for option in cls.declared_options) or Text("none"),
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
