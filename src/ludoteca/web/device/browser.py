"""What the web edition's scripts offer to Python. Only text and numbers cross between them."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import Literal, Protocol


class Browser(Protocol):
    def append(self, appends: str) -> Awaitable[Literal["stored", "behind", "full", "failed"]]:
        """Store all or nothing of a JSON list of `Append`s."""

    def read(self, stream: str, start: int) -> Awaitable[str]:
        """A JSON list of the events, or `null` if the storage has failed."""

    def announce(self, messages: str) -> None:
        """Pass each of a JSON list to the other tabs."""

    def add_engine_files(self, names: str) -> Awaitable[None]:
        """Of a JSON list, put in place those that the device has, and send for the others."""

    def send(self, socket: int, text: str) -> None: ...

    def close(self, socket: int, code: int) -> None: ...
