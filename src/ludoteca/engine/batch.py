"""Many games played side by side, each starting again when it ends."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, zeros
from ludoteca.primitives.rng import Rng
from ludoteca.primitives.tensor_writer import TensorWriter

TERMINATED: Final = 1
TRUNCATED: Final = 2


def write_tensor(state: State, seat: i64, player: i64, memory: bool, out: TensorWriter) -> None:
    """For a game of two seats that writes its own cells. `player` is who is to act."""
    out.put_set(bit(seat), 2)
    out.put_set(bit(player ^ seat) if player >= 0 else i64(0), 2)
    state.write_cells(seat, out)
    if memory:
        state.write_memory(seat, out)


@final
class Batch:
    def __init__(self, start: State, count: int, max_steps: int, seeds: Rng) -> None:
        self._start: Final = start
        self._seats: Final[i64] = start.game.seats
        self._max_steps: Final[i64] = min(max_steps, 1 << 60)
        # So what chance gives a row does not depend on how the other rows are played.
        self._chance: Final = [Rng(seeds.roll() << 31 | seeds.roll()) for _ in range(count)]
        self._steps: Final = zeros(count)
        self.states: Final = vec[State]([start.copy() for _ in range(count)])
        self.players: Final = zeros(count)
        self.rewards: Final = zeros(count * self._seats)
        self.endings: Final = zeros(count)
        for row in range(i64(count)):
            self._restart(row)

    def first_illegal(self, actions: vec[i64]) -> i64:
        """Its row, or -1."""
        for row in range(len(actions)):
            state = self.states[row]
            if not 0 <= actions[row] < state.num_actions or not state.allows(actions[row]):
                return row
        return -1

    def step(self, actions: vec[i64]) -> None:
        for row in range(len(actions)):
            if self.endings[row]:
                self._end(row, 0, [0] * self._seats)
            state = self.states[row]
            state.advance(actions[row])
            self._steps[row] += 1
            self._play_chance(row, state)
            if state.player == OVER:
                self._end(row, TERMINATED, [int(state.payoff(s)) for s in range(self._seats)])
                self._restart(row)
            elif self._steps[row] == self._max_steps:
                self._end(row, TRUNCATED, state.game.returns_if_cut_short(state, None))
                self._restart(row)

    def masks(self) -> vec[u8]:
        width, actions = self._start.num_actions, Actions()
        blank = bytes(len(self.players) * width)
        masks = vec[u8](blank)
        for row in range(len(self.players)):
            actions.clear()
            self.states[row].list_actions(actions)
            for index in range(actions.count):
                masks[row * width + actions.items[index]] = 1
        return masks

    def write_tensors(self, memory: bool, out: TensorWriter) -> None:
        for state in self.states:
            write_tensor(state, state.player, state.player, memory, out)

    def _play_chance(self, row: i64, state: State) -> None:
        while state.player == CHANCE:
            state.advance(state.pick(self._chance[row].roll()))
        self.players[row] = state.player

    def _end(self, row: i64, ending: i64, rewards: list[int]) -> None:
        self.endings[row] = ending
        for seat in range(self._seats):
            self.rewards[row * self._seats + seat] = rewards[seat]

    def _restart(self, row: i64) -> None:
        state = self.states[row]
        state.copy_from(self._start)
        self._steps[row] = 0
        self._play_chance(row, state)
