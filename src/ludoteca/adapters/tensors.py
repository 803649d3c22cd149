"""Observations as NumPy arrays, in each layout."""

from __future__ import annotations

import math
from functools import lru_cache

from ludoteca.adapters.extras import missing_extra

try:
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise missing_extra("A tensor", "numpy", error) from error

from ludoteca.core.game import Game
from ludoteca.core.observation import DirectObserver, Observer, Recaller, Shape, Tensor
from ludoteca.core.state import State
from ludoteca.engine.batch import Batch, write_tensor
from ludoteca.primitives.tensor_writer import TensorWriter

Array = NDArray[np.float32]

LAYOUTS = ("flat", "planes", "information")


class Encoder:
    def __init__(self, game: Game, layout: str = "flat") -> None:
        if layout not in LAYOUTS:
            raise ValueError(f"layout must be one of {LAYOUTS}, not {layout!r}")
        observer: Observer = game.observer()
        self.observer, self._has_planes = observer, layout == "planes"
        parts = {**observer.shapes, **(observer.memory if self._has_planes else {})}
        self._recaller: Recaller | None = None
        if layout == "information":
            if observer.recaller is None:
                raise ValueError(f"{game.id} has no information keys, so no layout 'information'")
            self._recaller = recaller = observer.recaller
            parts |= recaller.shapes | (
                {"key": (recaller.key_cells,)} if recaller.key_cells else {}
            )
        lengths = [math.prod(shape) for shape in parts.values()]
        self._length = sum(lengths)
        self._scales: Array | None = None
        if isinstance(observer, DirectObserver):
            scales = [observer.scales.get(name, 1) for name in parts]
            self._scales = np.repeat(np.array(scales, np.float32), lengths)
        cells = np.split(np.arange(self._length), np.cumsum(lengths)[:-1])
        shaped = [part.reshape(shape) for part, shape in zip(cells, parts.values(), strict=True)]
        if self._has_planes:
            if observer.board is None:
                raise ValueError(f"{game.id} has no board, so no layout 'planes'")
            shaped = [_as_planes(part, observer.board) for part in shaped]
        self._cells = np.concatenate(shaped if self._has_planes else cells)
        self._parts = {name: part.shape for name, part in zip(parts, shaped, strict=True)}
        self.shape: Shape = self._cells.shape

    def of_state(self, state: State, seat: int, player: int) -> Array:
        """`player` is who is to act."""
        if self._scales is None:
            tensor = np.zeros(self._length, np.float32)
            self._fill(tensor, state, seat, player)
        else:
            out = TensorWriter(self._length)
            write_tensor(state, seat, player, self._has_planes, out)
            tensor = np.asarray(memoryview(out.numbers)) / self._scales
        return tensor[self._cells] if self._has_planes else tensor

    def of_batch(self, batch: Batch) -> Array:
        """Each game as the seat to act sees it."""
        count = len(batch.states)
        if self._scales is None:
            tensors = np.zeros((count, self._length), np.float32)
            for tensor, state in zip(tensors, batch.states, strict=True):
                self._fill(tensor, state, state.player, state.player)
        else:
            out = TensorWriter(count * self._length)
            batch.write_tensors(self._has_planes, out)
            tensors = np.asarray(memoryview(out.numbers)).reshape(count, -1) / self._scales
        return tensors.take(self._cells, axis=1) if self._has_planes else tensors

    def split(self, tensor: Array) -> dict[str, Array]:
        """Each part by name and in its shape, sharing the tensor's memory."""
        parts, rest = {}, tensor.reshape(-1)
        for name, shape in self._parts.items():
            parts[name], rest = rest[: math.prod(shape)].reshape(shape), rest[math.prod(shape) :]
        return parts

    def _fill(self, tensor: Array, state: State, seat: int, player: int) -> None:
        seen = self.observer.encode(state.view(seat), seat, player)
        tensor[: self.observer.size] = memoryview(seen.cells)
        if self._recaller:
            _recall(self._recaller, tensor[self.observer.size :], state, seat)


def _recall(recaller: Recaller, tensor: Array, state: State, seat: int) -> None:
    recalled = Tensor(recaller, seat)
    recaller.fill(recalled, state)
    tensor[: recaller.size] = memoryview(recalled.cells)
    if recaller.key_cells:
        key = recaller.key(state, seat).encode()[-recaller.key_cells :]
        tensor[recaller.size :][: len(key)] = np.frombuffer(key, np.uint8) / 128


def _as_planes(part: NDArray[np.intp], board: tuple[int, int]) -> NDArray[np.intp]:
    """A part that covers the board is stretched over it. In any other, each cell fills a plane."""
    covers = part.ndim > 1 and board[0] % part.shape[-2] == board[1] % part.shape[-1] == 0
    rows, columns = part.shape[-2:] if covers else (1, 1)
    planes = part.reshape(-1, rows, columns)
    return planes.repeat(board[0] // rows, axis=1).repeat(board[1] // columns, axis=2)


@lru_cache(maxsize=16)
def _encoder_of(game: Game, layout: str) -> Encoder:
    return Encoder(game, layout)


def tensor_of(state: State, seat: int, layout: str) -> Array:
    return _encoder_of(state.game, layout).of_state(state, seat, state.player)
