"""A game as learning programs see it: each view becomes a fixed count of numbers from 0 to 1."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Final, SupportsFloat, SupportsInt, final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from ludoteca.core.game import Game
from ludoteca.core.state import State

Shape = tuple[int, ...]
View = Mapping[str, Any]

HASHED_CELLS = 1024


@mypyc_attr(native_class=False)
class Parts:
    """Where each named part of a flat tensor lies."""

    def __init__(self, seats: int, shapes: dict[str, Shape]) -> None:
        self.seats, self.shapes = seats, shapes
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, shape in shapes.items():
            self.starts[name] = self.size
            self.size += math.prod(shape)


@mypyc_attr(native_class=False)
class Observer(Parts):
    """Subclasses pass their parts' shapes to `__init__`, and write `fill`.

    `fill` is never shown a state, so it cannot leak a secret.
    """

    has_chance = False
    is_zero_sum = True
    return_range = (-1, 1)
    board: tuple[int, int] | None = None
    """With this shape, the game has a layout of planes too."""
    memory: Mapping[str, Shape] = MappingProxyType({})
    """Parts that only the planes have."""
    recaller: Recaller | None = None
    """With one, the game has information keys, and their layout."""

    def __init__(self, game: Game, **shapes: Shape) -> None:
        super().__init__(game.seats, {"seat": (game.seats,), "to_act": (game.seats,), **shapes})
        self.has_chance = self.has_chance or game.has_chance

    def fill(self, tensor: Tensor, view: View) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define fill()")

    def encode(self, view: View, seat: int, player: int) -> Tensor:
        """`player` is who is to act."""
        tensor = Tensor(self, seat)
        tensor.put("seat", seat)
        tensor.put_seat("to_act", player if player >= 0 else None)
        self.fill(tensor, view)
        return tensor


@mypyc_attr(native_class=False)
class DirectObserver(Observer):
    """For a board game whose state has `write_cells`, which is far quicker than making a view."""

    def __init__(
        self,
        game: Game,
        board: tuple[int, int],
        parts: Mapping[str, Shape],
        scales: Mapping[str, int],
        memory: Mapping[str, Shape],
    ) -> None:
        """`scales` says what to divide a part's whole numbers by."""
        super().__init__(game, **parts)
        self.board, self.scales, self.memory = board, scales, memory


@mypyc_attr(native_class=False)
class Recaller(Parts):
    """What a seat remembers in a game with secrets. It must read only what that seat has seen."""

    def __init__(self, game: Game, key_cells: int, **shapes: Shape) -> None:
        """Where the parts cannot hold a whole game, `key_cells` more hold the end of the key."""
        super().__init__(game.seats, shapes)
        self.key_cells = key_cells

    def key(self, state: State, seat: int | None) -> str:
        """In ASCII: all that the seat has seen and done, less what follows from the rules."""
        raise NotImplementedError(f"{type(self).__name__} must define key()")

    def fill(self, tensor: Tensor, state: State) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define fill()")


@final
class Tensor:
    """One seat's observation, while it is being written."""

    def __init__(self, parts: Parts, seat: int) -> None:
        self._seats: Final = parts.seats
        self._shapes: Final = parts.shapes
        self._starts: Final = parts.starts
        self.seat: Final = seat
        self.cells: Final = vec[float](memoryview(bytes(8 * parts.size)).cast("d"))

    def place_of(self, seat: SupportsInt) -> int:
        """Seats are counted from the observing one, so that one policy can play them all."""
        return (int(seat) - self.seat) % self._seats

    def put(self, part: str, *index: SupportsInt, value: SupportsFloat = 1.0) -> None:
        shape, cell = self._shapes[part], 0
        if len(index) != len(shape):
            raise ValueError(f"the part {part!r} has {len(shape)} axes, not {len(index)}")
        for axis in range(len(shape)):
            at = int(index[axis])
            if not 0 <= at < shape[axis]:
                raise IndexError(f"the part {part!r} has no cell {index}")
            cell = cell * shape[axis] + at
        self.cells[self._starts[part] + cell] = float(value)

    def put_each(self, part: str, cells: list[int]) -> None:
        """Many at once, by their places in the part's row-major order."""
        start = self._starts[part]
        for cell in cells:
            self.cells[start + cell] = 1.0

    def put_seat(self, part: str, seat: SupportsInt | None) -> None:
        if seat is not None:
            self.put(part, self.place_of(seat))

    def put_by_seat(self, part: str, amounts: Iterable[Any], most: float) -> None:
        for seat, amount in enumerate(amounts):
            self.put(part, self.place_of(seat), value=amount / most)


@mypyc_attr(native_class=False)
class HashingObserver(Observer):
    """For a game with no observer of its own: each value in the view sets one hashed cell."""

    has_chance = True  # It may have none, but only the opposite mistake does harm.

    def __init__(self, game: Game) -> None:
        super().__init__(game, view=(HASHED_CELLS,))
        self.is_zero_sum = game.seats == 2 and type(game.start()).payoff is State.payoff

    def fill(self, tensor: Tensor, view: View) -> None:
        for leaf in _leaves("", view):
            tensor.put("view", zlib.crc32(leaf.encode()) % HASHED_CELLS)


def _leaves(path: str, value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for key, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _leaves(f"{path}/{key}", inner)
    else:
        yield f"{path}={value!r}"
