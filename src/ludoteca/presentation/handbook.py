"""A game explained to a newcomer, as its options have it. It is built only when someone reads."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ludoteca.core.game import Game
from ludoteca.core.options import Value
from ludoteca.core.state import State
from ludoteca.core.text import Text, Translator, verbatim


@dataclass(frozen=True)
class Diagram:
    """What the engine plays and the game's `Picture` draws. Actions are parted by commas."""

    name: str
    caption: Text
    position: str | None = None
    lead: str = ""
    """The actions that lead to the first picture."""
    move: str = ""
    shows: Literal["move", "result", "both"] = "move"
    """The position with the move marked on it, the position after the move, or the two."""
    barred: str | None = None
    """An action that the rules refuse here, drawn crossed out."""
    picked: str | None = None
    """The spot of a piece whose legal moves are marked."""
    cues: bool = False
    """Whether every legal action is marked."""
    crop: tuple[str, str] | None = None
    """The spots at two opposite corners of the part to show."""
    theme: str = ""
    alt: Text | None = None
    """In place of the position in words."""


@dataclass(frozen=True)
class Stage:
    """The table that a game's diagrams are played at."""

    describe: Callable[[State], Text] = lambda state: verbatim(str(state))
    """A position in words, for whoever cannot see it."""
    options: Mapping[str, Value] = field(default_factory=dict)
    """Those that the diagrams need, whatever the reader's are."""
    note: Text | None = None
    """Tells a reader whose options are not those."""
    viewer: int | None = None
    names: Sequence[Text] = ()

    def note_for(self, game: Game) -> Text | None:
        return None if self.options.items() <= game.options.items() else self.note


class Chapter:
    """Rules, each followed by its diagrams. None stands for a rule that is not in force."""

    def __init__(self, title: Text, *parts: Text | Diagram | None) -> None:
        self.title = title
        self.parts = [part for part in parts if part is not None]
        self.rules = [part for part in self.parts if isinstance(part, Text)]
        self.diagrams = [part for part in self.parts if isinstance(part, Diagram)]


@dataclass(frozen=True)
class Variant:
    title: Text
    meaning: Text
    options: Mapping[str, Value]

    def is_in_force(self, game: Game) -> bool:
        return self.options.items() <= game.options.items()


@dataclass(frozen=True)
class Source:
    credit: Text
    address: str | None = None


@dataclass(frozen=True)
class Handbook:
    chapters: Sequence[Chapter]
    goal: Text | None = None
    history: Sequence[Text] = ()
    other_names: Sequence[str] = ()
    variants: Sequence[Variant] = ()
    reconstructions: Sequence[Text] = ()
    """What our sources lacked, and we have supplied. Rulings are in the `Rulebook`."""
    sources: Sequence[Source] = ()
    stage: Stage = field(default_factory=Stage)

    @property
    def rules(self) -> list[Text]:
        rules = [rule for chapter in self.chapters for rule in chapter.rules]
        return [self.goal, *rules] if self.goal else rules

    @property
    def brief(self) -> list[Text]:
        """The goal and each chapter's first rule, which is written to stand alone."""
        if self.goal is None:
            return self.rules
        return [self.goal, *(chapter.rules[0] for chapter in self.chapters)]

    @property
    def diagrams(self) -> dict[str, Diagram]:
        return {each.name: each for chapter in self.chapters for each in chapter.diagrams}


def handbook_of(game: Game) -> Handbook:
    """A game that has none gets a plain one."""
    if write := getattr(game, "handbook", None):
        handbook: Handbook = write()
        return handbook
    rules = game.rulebook.rules
    return Handbook([Chapter(Text("How to play"), *rules)] if rules else [])


def names_besides(game: Game, translator: Translator) -> list[str]:
    """The game's other names, without the one that it has in this language."""
    own = game.rulebook.name.render(translator).lower()
    return [name for name in handbook_of(game).other_names if name.lower() != own]


def variant_options(game: Game, variant: Variant) -> dict[str, Value]:
    """The game's options with a variant switched on or, if it is in force, off."""
    if not variant.is_in_force(game):
        return {**game.options, **variant.options}
    return {**game.options, **{name: game.option(name).default for name in variant.options}}
