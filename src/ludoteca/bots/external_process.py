"""The process that a user's bot runs in. It reads requests, and writes answers, as pickles."""

from __future__ import annotations

import hashlib
import inspect
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from ludoteca.core.options import whole_number
from ludoteca.core.state import State

_SETTINGS = ("seed", "seconds", "iterations")


def _is_maker(found: Callable[..., Any]) -> bool:
    """A class, or a function that asks for no state."""
    needed = [p for p in inspect.signature(found).parameters.values() if p.default is p.empty]
    is_optional = (inspect.Parameter.VAR_KEYWORD, inspect.Parameter.VAR_POSITIONAL)
    return all(p.name in _SETTINGS or p.kind in is_optional for p in needed)


class _Room:
    def load(self, name: str, settings: dict[str, object]) -> str:
        place, _, attribute = name.rpartition(":")
        is_file = place.endswith(".py")
        folder = str(Path(place).parent.resolve() if is_file else Path.cwd())
        if folder not in sys.path:
            sys.path.insert(0, folder)
        module = import_module(Path(place).stem if is_file else place)
        found = getattr(module, attribute)
        if inspect.isclass(found) or (not hasattr(found, "choose") and _is_maker(found)):
            wanted = inspect.signature(found).parameters
            found = found(**{key: value for key, value in settings.items() if key in wanted})
        self._choose: Callable[[State], object] = getattr(found, "choose", found)
        if not callable(self._choose):
            raise TypeError(f"{attribute} has no choose(state)")
        self._observe: Callable[[str], object] = getattr(found, "observe", str)
        self._observed = 0
        source = Path(module.__file__).read_bytes() if module.__file__ else b""
        return hashlib.sha256(source).hexdigest()[:12]

    def choose(self, state: State, history: Sequence[str]) -> int | str:
        for action in history[self._observed :]:
            self._observe(action)
        self._observed = len(history)
        chosen = self._choose(state)
        number = whole_number(chosen)
        return str(chosen)[:200] if number is None else number


def _read(requests: IO[bytes], waiting: queue.SimpleQueue[Any]) -> None:
    """In a thread, so that even a bot that is stuck leaves when its arena does."""
    with suppress(EOFError, OSError):
        while True:
            waiting.put(pickle.load(requests))
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What the bot prints or reads must not be taken for an answer or a request.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    room, waiting = _Room(), queue.SimpleQueue[Any]()
    threading.Thread(target=_read, args=(requests, waiting), daemon=True).start()
    while True:
        verb, *arguments = waiting.get()
        try:
            answer = True, getattr(room, verb)(*arguments)
        except BaseException as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f" ({Path(place.filename).name}:{place.lineno})" * (verb == "choose")
            answer = False, f"{type(error).__name__}: {error}"[:300] + where
        sys.stdout.flush()
        answers.write(pickle.dumps(answer))
        answers.flush()


if __name__ == "__main__":
    main()
