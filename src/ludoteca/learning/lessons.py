"""The steps that teach a game, from the `lessons.toml` in its folder."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ludoteca.core.game import Game
from ludoteca.core.state import State
from ludoteca.core.text import ENGLISH, Text, Translator
from ludoteca.games import load
from ludoteca.games.common.toml_files import Section
from ludoteca.learning import decoys
from ludoteca.learning.exercises import Progress, Verdict, folder_of, played, step_of
from ludoteca.presentation.illustration import actions_of
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture
from ludoteca.records.matching import legal_names

NOT_ASKED = Text("That is allowed, but it is not what was asked.")

_Run = Annotated[list[str], BeforeValidator(actions_of)]


class Words(Section):
    en: Annotated[str, Field(min_length=1)]
    pt: Annotated[str, Field(min_length=1)]


class Miss(Words):
    tries: list[str]


class Script(Section):
    """A step as it is written. Learners' actions in it may have the wildcards of file names."""

    title: Words
    task: Words
    success: Words
    miss: Words | None = None
    misses: list[Miss] = Field([])
    options: dict[str, Any] = Field({})
    position: str | None = None
    setup: _Run = Field([])
    seat: int | None = None
    answers: Annotated[list[_Run], Field(min_length=1)]
    refused: dict[str, str] = Field({})
    """Illegal actions worth trying, and the code of the rule that stops each."""


class _SideBySide(Text):
    def __init__(self, words: Words) -> None:
        super().__init__(words.en)
        self._portuguese = words.pt

    def render(self, translator: Translator = ENGLISH) -> str:
        return self.template if translator is ENGLISH else self._portuguese


@dataclass(frozen=True)
class Lesson:
    game: Game
    script: Script
    _start: State

    def start(self) -> State:
        return self._start.copy()

    @property
    def seat(self) -> int:
        return int(self._start.player) if self.script.seat is None else self.script.seat

    @property
    def task(self) -> Text:
        return _SideBySide(self.script.title)

    @property
    def detail(self) -> Text:
        return _SideBySide(self.script.task)

    def follow(self, actions: Sequence[str]) -> Progress:
        state, answers = self.start(), self.script.answers
        history: list[str] = []
        for action in actions:
            at, after = len(history), played(state, [action])
            fitting = [each for each in answers if self._fits(state, action, each[at])]
            history.append(action)
            if not fitting:
                words = self._why_not(state, action, answers[0][at])
                return Progress(Verdict.WRONG, tuple(history), words)
            state, answers = after, fitting
            for reply in answers[0][len(history) :]:
                if step_of(state, reply).seat == self.seat:
                    break
                state = played(state, [reply])
                history.append(reply)
            if len(history) == len(answers[0]):
                return Progress(Verdict.SOLVED, tuple(history), _SideBySide(self.script.success))
        wanted = self.example(state, answers[0][len(history)])
        return Progress(Verdict.GOING_ON, tuple(history), wanted=wanted)

    @staticmethod
    def example(state: State, pattern: str) -> str:
        return next((name for name in legal_names(state) if fnmatchcase(name, pattern)), pattern)

    def _fits(self, state: State, action: str, asked: str) -> bool:
        if step_of(state, action).is_act and step_of(state, asked).is_act:
            # An act can be put in many words, so it is known by what it does.
            return played(state, [action]).view(self.seat) == played(state, [asked]).view(self.seat)
        return not step_of(state, action).is_act and fnmatchcase(action, asked)

    def _why_not(self, state: State, action: str, asked: str) -> Text:
        for miss in self.script.misses:
            if any(fnmatchcase(action, pattern) for pattern in miss.tries):
                return _SideBySide(miss)
        is_aside = step_of(state, action).is_act and not step_of(state, asked).is_act
        return _SideBySide(self.script.miss) if self.script.miss and not is_aside else NOT_ASKED

    def decoys(self, state: State, picture: Picture) -> Sequence[Gesture]:
        return decoys.offered(state, picture, self.script.refused)


def _lesson(game_id: str, script: Script) -> Lesson:
    game = load(game_id, **script.options)
    return Lesson(game, script, played(game.new_state(script.position), script.setup))


@cache
def shipped(game_id: str) -> Sequence[Lesson]:
    """A game from outside the package may have none."""
    path = folder_of(game_id) / "lessons.toml"
    steps = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return tuple(_lesson(game_id, Script.model_validate(step)) for step in steps.get(game_id, ()))
