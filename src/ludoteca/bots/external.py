"""Bots in processes of their own: a user's, as `module:name`, or an engine, as `uci:COMMAND`."""

from __future__ import annotations

import atexit
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, TypeVar

from ludoteca.bots.forfeit import Forfeit
from ludoteca.bots.uci.client import UciEngine
from ludoteca.core.errors import LudotecaError
from ludoteca.core.state import State
from ludoteca.core.text import Text, quoted
from ludoteca.primitives.rng import Rng

Process = TypeVar("Process")
Limits = tuple[float | None, int | None]
"""Seconds and iterations."""

USUAL_PATIENCE = 10.0
"""The seconds that an external bot may take over one action."""

_SECONDS_TO_LOAD = 60.0
_hosts = threading.local()


def is_external(name: str) -> bool:
    return ":" in name


def is_uci(name: str) -> bool:
    """A user's module may be called `uci` too."""
    prefix, _, rest = name.partition(":")
    if prefix != "uci":
        return False
    module = PathFinder.find_spec("uci", [str(Path.cwd()), *sys.path])
    return not (rest.isidentifier() and module and module.origin)


class _Host:
    """Not `multiprocessing`, since a Dask worker may not have such children."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", "ludoteca.bots.external_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._answers: queue.SimpleQueue[tuple[bool, Any]] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        atexit.register(self.close)

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._process.stdout as answers:
            while True:
                self._answers.put(pickle.load(answers))
        self._answers.put((False, "its process ended"))

    def ask(self, seconds: float, *request: object) -> Any:
        assert self._process.stdin
        with suppress(OSError):  # The listener reports a process that has gone.
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()
        try:
            went_well, answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            self.close()
            raise Forfeit("stall", f"no answer in {seconds:g} s") from None
        if not went_well:
            self.close()
            raise Forfeit("crash", answer)
        return answer

    def is_running(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        atexit.unregister(self.close)
        self._process.kill()
        self._process.wait()


def _kept(place: tuple[str, int], start: Callable[[], Process]) -> Process:
    """One is kept from game to game, since a bot may be slow to start."""
    kept: dict[Any, Any] = vars(_hosts)
    if place not in kept or not kept[place].is_running():
        kept[place] = start()
    process: Process = kept[place]
    return process


def _legal(state: State, action: object) -> int:
    try:
        state.copy().play(action)
    except LudotecaError as error:
        raise Forfeit("illegal", str(error)) from None
    return state.game.action_numbers[state.action_name(action)]


class PythonBot:
    """It sees only samples."""

    def __init__(self, name: str, seed: int, limits: Limits, patience: float, side: int) -> None:
        self._host, self._rng, self._patience = _kept((name, side), _Host), Rng(seed), patience
        settings = {"seed": seed, "seconds": limits[0], "iterations": limits[1]}
        self.fingerprint: str = self._host.ask(_SECONDS_TO_LOAD, "load", name, settings)
        """It changes when the bot's file does."""

    def choose(self, state: State, history: Sequence[str] = (), start: str | None = None) -> int:
        """The `history` reaches the bot only in a game with no secrets."""
        sample = state.sample(state.player, self._rng.roll())
        public = () if state.game.has_secrets else tuple(history)
        return _legal(state, self._host.ask(self._patience, "choose", sample, public))


class UciBot:
    def __init__(self, name: str, limits: Limits, patience: float, side: int) -> None:
        self.engine = _kept((name, side), lambda: UciEngine(name.removeprefix("uci:")))
        self._limits, self._patience, self._has_begun = limits, patience, False
        self.fingerprint = self.engine.name

    def choose(self, state: State, history: Sequence[str] = (), start: str | None = None) -> int:
        """`start` is the position before the history, if it is not the usual one."""
        if not state.game.is_board_game:
            raise Forfeit("illegal", "UCI is for board games")
        if not self._has_begun:
            self.engine.new_game(state.game)
            self._has_begun = True
        name = self.engine.best_move(state.game, start, history, self._limits, self._patience)
        try:
            return _legal(state, name)
        except Forfeit:
            self.engine.close()
            raise


ExternalBot = PythonBot | UciBot


def external_bot(
    name: str,
    seed: int,
    seconds: float | None = None,
    iterations: int | None = None,
    patience: float = USUAL_PATIENCE,
    side: int = 0,
) -> ExternalBot:
    """Bots on different sides share no process, so neither can spoil the other's game."""
    if is_uci(name):
        return UciBot(name, (seconds, iterations), patience, side)
    return PythonBot(name, seed, (seconds, iterations), patience, side)


def cannot_load(name: str, failure: Forfeit) -> LudotecaError:
    words = Text(
        "The bot {name} cannot be loaded: {cause}", name=quoted(name, 200), cause=failure.detail
    )
    return LudotecaError("bad_bot", words)


def check_external(name: str) -> str:
    """Gives its fingerprint, or says why it cannot be loaded."""
    try:
        return external_bot(name, 0).fingerprint
    except Forfeit as failure:
        raise cannot_load(name, failure) from None
