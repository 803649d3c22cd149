"""A user's own bot, named `module:name`. It runs in a process of its own, and sees only samples."""

from __future__ import annotations

import atexit
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ludoteca.core.errors import LudotecaError
from ludoteca.core.state import State
from ludoteca.core.text import Text, quoted, verbatim
from ludoteca.primitives.rng import Rng

USUAL_PATIENCE = 10.0
"""The seconds that an external bot may take over one action."""

EXTERNAL_BOTS: dict[str, Text] = {}

_SECONDS_TO_LOAD = 60.0
_hosts = threading.local()


class Forfeit(Exception):
    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        """`crash`, `stall` or `illegal`."""
        self.detail = detail


def is_external(name: str) -> bool:
    return ":" in name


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


def _host(place: tuple[str, int]) -> _Host:
    """One is kept from game to game, since a bot may be slow to import."""
    hosts: dict[tuple[str, int], _Host] = vars(_hosts)  # type: ignore[assignment]
    if place not in hosts or not hosts[place].is_running():
        hosts[place] = _Host()
    return hosts[place]


class ExternalBot:
    def __init__(
        self,
        name: str,
        seed: int,
        seconds: float | None = None,
        iterations: int | None = None,
        patience: float = USUAL_PATIENCE,
        side: int = 0,
    ) -> None:
        """Bots on different sides share no process, so neither can spoil the other's game."""
        self._host, self._rng, self._patience = _host((name, side)), Rng(seed), patience
        settings = {"seed": seed, "seconds": seconds, "iterations": iterations}
        self.fingerprint: str = self._host.ask(_SECONDS_TO_LOAD, "load", name, settings)
        """It changes when the bot's file does."""

    def choose(self, state: State, history: Sequence[str] = ()) -> int:
        """The `history` reaches the bot only in a game with no secrets."""
        sample = state.sample(state.player, self._rng.roll())
        public = () if state.game.has_secrets else tuple(history)
        action = self._host.ask(self._patience, "choose", sample, public)
        try:
            state.copy().play(action)
        except LudotecaError as error:
            raise Forfeit("illegal", str(error)) from None
        return state.game.action_numbers[state.action_name(action)]


def check_external(name: str) -> str:
    """Gives its fingerprint, or says why it cannot be loaded."""
    try:
        return ExternalBot(name, 0).fingerprint
    except Forfeit as failure:
        words = Text(
            "The bot {name} cannot be loaded: {cause}", name=quoted(name, 200), cause=failure.detail
        )
        raise LudotecaError("bad_bot", words) from None


def invite(name: str) -> None:
    """Let a server's tables seat it. No request can name a bot that was not invited."""
    if not is_external(name):
        words = Text("Name a bot as module:name, not {name}.", name=quoted(name))
        raise LudotecaError("bad_bot", words)
    check_external(name)
    EXTERNAL_BOTS[name] = verbatim(name.rpartition(":")[2])
