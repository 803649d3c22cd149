"""Setting a position up by hand. A draft is a position's text, which the rules may still refuse."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.position import PositionText, write_position
from ludoteca.core.text import Text
from ludoteca.presentation.scene import Scene
from ludoteca.primitives.geometry import point_name


@dataclass(frozen=True)
class Count:
    """A number that is part of a position, such as the pieces in a hand."""

    label: Text
    value: int
    most: int


class Editor:
    """A picture that has an `editor()` can be edited. Each method refuses text that is no draft."""

    tools: Mapping[str, Text | str]
    """What a tap on a spot may do."""
    spots: Sequence[str]

    def __init__(self, game: Game) -> None:
        self.game = game

    def emptied(self) -> str:
        raise NotImplementedError

    def tapped(self, draft: str, tool: str, spot: str) -> str:
        raise NotImplementedError

    def turn(self, draft: str) -> int:
        raise NotImplementedError

    def with_turn(self, draft: str, seat: int) -> str:
        raise NotImplementedError

    def counts(self, draft: str) -> Sequence[Count]:
        return ()

    def with_count(self, draft: str, number: int, value: int) -> str:
        raise NotImplementedError

    def scene(self, draft: str) -> Scene:
        raise NotImplementedError

    def check(self, draft: str) -> None:
        """Raises the reason why it cannot arise in play."""
        self.game.start().set_position(draft)


class GridEditor(Editor):
    """For positions in the form of `PositionText`. Each tool is a symbol."""

    sides: ClassVar[str]
    kept_fields: ClassVar[tuple[str, ...]] = ()
    """The others tell of a turn in progress, which an edit ends."""

    def __init__(self, game: Game, tools: Mapping[str, Text | str]) -> None:
        super().__init__(game)
        self.tools = {**tools, ".": Text("Erase")}
        self._start: list[str] = game.new_state().view(None)["ranks"]
        self._places = {
            point_name(file, rank): (rank, file)
            for rank, symbols in enumerate(self._start)
            for file, symbol in enumerate(symbols)
            if symbol != "-"
        }
        self.spots = list(self._places)

    def read(self, draft: str) -> PositionText:
        symbols = "".join(dict.fromkeys([*self.tools, *"".join(self._start)]))
        return PositionText(draft, len(self._start[0]), len(self._start), symbols, self.sides)

    def write(self, written: PositionText, **changes: str) -> str:
        fields = {name: written.take(name) for name in self.kept_fields}
        return write_position(written.ranks, self.sides[written.seat], fields | changes)

    def emptied(self) -> str:
        ranks = ["".join("-" if each == "-" else "." for each in rank) for rank in self._start]
        return write_position(ranks, self.sides[0], {})

    def tapped(self, draft: str, tool: str, spot: str) -> str:
        """Tapping what is already there takes it off."""
        written, (rank, file) = self.read(draft), self._places[spot]
        row = written.ranks[rank]
        written.ranks[rank] = row[:file] + ("." if row[file] == tool else tool) + row[file + 1 :]
        return self.write(written)

    def turn(self, draft: str) -> int:
        return self.read(draft).seat

    def with_turn(self, draft: str, seat: int) -> str:
        written = self.read(draft)
        written.seat = seat
        return self.write(written)

    def scene(self, draft: str) -> Scene:
        """A state takes its board before it judges it, so a refused one can still be drawn."""
        state = self.game.start()
        with suppress(LudotecaError):
            state.set_position(draft)
        scene: Scene = self.game.picture().scene(state, ())
        return Scene([pile for pile in scene.piles if pile.count > 0], scene.marks)
