"""Keeps a console that has stopped from stopping the server.

Selecting text in a Windows console, or Ctrl+S in a terminal, blocks every write to it.
"""

from __future__ import annotations

import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from typing import Any, TextIO, cast

_MOST_WAITING = 10_000
"""Writes past this many are dropped, rather than fill the memory."""


class BackgroundStream:
    """Stands in for a text stream, and writes to it from a thread of its own."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def later(self, job: Callable[[], object]) -> None:
        """Run a job on that thread, where its writes, and its colours, go straight through."""
        if self._jobs.qsize() < _MOST_WAITING:
            self._jobs.put(job)

    def write(self, text: str) -> int:
        if threading.current_thread() is self._thread:
            self._stream.write(text)
            self._stream.flush()
        else:
            self.later(partial(self.write, text))
        return len(text)

    def flush(self) -> None:
        """Every write is flushed."""

    def finish(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            with suppress(OSError):  # The reader has gone, and the games go on.
                job()


@contextmanager
def background_output() -> Iterator[BackgroundStream]:
    """Replaces both standard streams, and gives the output."""
    output, errors = BackgroundStream(sys.stdout), BackgroundStream(sys.stderr)
    try:
        with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
            yield output
    finally:
        output.finish()
        errors.finish()
