"""Keeps the computer from sleeping while other devices depend on it."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from wakepy import keep

from ludoteca.core.text import Text


@contextmanager
def keeping_awake() -> Iterator[Text]:
    """Asks the system not to sleep for being idle, and gives the words for how that went."""
    with keep.running(on_fail="pass") as mode:
        if mode.active:
            yield Text("This computer stays awake while Ludoteca runs. Do not close its lid.")
        else:
            yield Text("This computer could not be kept awake. Turn its sleep off for the lesson.")


class WakeLock:
    """It can be switched from any thread, though wakepy must be left by the one that entered it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "awake")
        self._held = ExitStack()
        self.notice: Text | None = None

    def switch(self, is_on: bool) -> None:
        self._thread.submit(self._switch, is_on).result()

    def close(self) -> None:
        self.switch(False)
        self._thread.shutdown()

    def _switch(self, is_on: bool) -> None:
        self._held.close()
        self.notice = self._held.enter_context(keeping_awake()) if is_on else None
