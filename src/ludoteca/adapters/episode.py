"""A game as PettingZoo and OpenSpiel play it: in turn only, and up to a fixed length."""

from __future__ import annotations

import json

from ludoteca.core.options import whole_number
from ludoteca.core.state import CHANCE, OVER, State

MAX_STEPS = 10_000
"""The seats' actions after which a game is cut short. Chance's do not count."""


def checked_count(name: str, value: object) -> int:
    count = whole_number(value)
    if count is None or count < 1:
        raise ValueError(f"{name} must be a whole number of 1 or more, not {value!r}")
    return count


class Episode:
    def __init__(self, state: State, steps_left: int) -> None:
        self.state = state
        self.steps_left = steps_left
        self.moves: list[tuple[int, str]] = []
        """Who acted, and the action's name."""

    @property
    def is_truncated(self) -> bool:
        """Chance still finishes what the last step began, such as a throw."""
        return self.steps_left == 0 and self.state.player >= 0

    @property
    def player(self) -> int:
        return OVER if self.is_truncated else self.state.player

    def play(self, action: object) -> None:
        player = self.state.player
        if self.is_truncated:
            raise self.state.game.refuse(action, "game_over")
        self.state.play(action)
        self.moves.append((player, self.state.action_name(action)))
        if player != CHANCE:
            self.steps_left -= 1

    def returns(self) -> list[float]:
        game = self.state.game
        if self.is_truncated:
            return [float(amount) for amount in game.returns_if_cut_short(self.state, None)]
        outcome = self.state.outcome()
        return [float(amount) for amount in outcome.returns] if outcome else [0.0] * game.seats

    def observation(self, seat: int | None) -> str:
        return _compact({"seat": seat, "to_act": self.player, "view": self.state.view(seat)})

    def information(self, seat: int | None) -> str:
        """All that the seat has seen and done.

        A log leaves out steps that are still in hand, such as cards laid face down, and a board
        game has none; the view and the actions make up for that.
        """
        known = [name for _, name in self._moves_known_to(seat)]
        return f"{self.observation(seat)}\n{_compact(self.state.log(seat))}\n{_compact(known)}"

    def sample(self, seat: int, seed: int) -> Episode:
        twin = Episode(self.state.sample(seat, seed), self.steps_left)
        twin.moves = self._moves_known_to(seat)
        return twin

    def _moves_known_to(self, seat: int | None) -> list[tuple[int, str]]:
        is_open = not self.state.game.has_secrets
        return [move for move in self.moves if is_open or move[0] == seat]

    def __deepcopy__(self, memo: object) -> Episode:
        twin = Episode(self.state.copy(), self.steps_left)
        twin.moves = self.moves.copy()
        return twin


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
