"""What a puzzle and a step of a lesson have in common."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from ludoteca.core.game import Game
from ludoteca.core.history import Step
from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games import game_class
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture


class Verdict(StrEnum):
    WRONG = "wrong"
    GOING_ON = "going_on"
    SOLVED = "solved"


@dataclass(frozen=True)
class Progress:
    """Where the learner's actions have led."""

    verdict: Verdict
    history: tuple[str, ...]
    """Every action from the start: the learner's, and those made in reply."""
    words: Text | None = None
    wanted: str | None = None
    """While it is going on, a right action."""


class Exercise(Protocol):
    @property
    def game(self) -> Game: ...

    @property
    def seat(self) -> int:
        """The learner's."""

    @property
    def task(self) -> Text: ...

    @property
    def detail(self) -> Text | None: ...

    def start(self) -> State: ...

    def follow(self, actions: Sequence[str]) -> Progress:
        """Judge the learner's own actions, by exact name. An illegal one raises `IllegalAction`."""

    def decoys(self, state: State, picture: Picture) -> Sequence[Gesture]:
        """Gestures for illegal actions that the learner may try, to be told the rule."""


def step_of(state: State, action: str) -> Step:
    """An act out of turn is written as in a record: `@2 take 1`."""
    if act := re.fullmatch(r"@(\d\d?) (.+)", action):
        return Step(int(act[1]), act[2], is_act=True)
    return Step(int(state.player), action)


def played(state: State, actions: Iterable[str]) -> State:
    """A copy of the state, after these actions."""
    after = state.copy()
    for action in actions:
        seat, name, is_act = step_of(after, action)
        if is_act:
            after.act(seat, name)
        else:
            after.play(name)
    return after


def folder_of(game_id: str) -> Path:
    return Path(inspect.getfile(game_class(game_id))).parent
