"""The events, kept by the browser. Other tabs write there too, as other servers would."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ludoteca.core.text import Text
from ludoteca.storage.errors import Unavailable
from ludoteca.storage.events import Append
from ludoteca.web.device.browser import Browser

_FULL = Text("This was not saved: the device's storage is full. Free some space, and try again.")
_FAILED = Text("The browser's storage has failed. Reload the page; what was shown is kept.")


class Tabs:
    """Word from the other tabs."""

    def listen(self, hear: Callable[[dict[str, Any]], None], missed: Callable[[], None]) -> None:
        self.hear, self.missed = hear, missed


class DeviceStore:
    def __init__(self, browser: Browser, on_failure: Callable[[str], None]) -> None:
        """`on_failure` is told of each stream that could not be written."""
        self.bus = Tabs()
        self._browser = browser
        self._on_failure = on_failure

    async def append(self, appends: Sequence[Append]) -> bool:
        outcome = await self._browser.append(json.dumps([vars(each) for each in appends]))
        if outcome in ("stored", "behind"):
            return outcome == "stored"
        for each in appends:
            self._on_failure(each.stream)
        raise Unavailable("not_saved", _FULL if outcome == "full" else _FAILED)

    async def read(self, stream: str, start: int = 0) -> list[str]:
        bodies: list[str] | None = json.loads(await self._browser.read(stream, start))
        if bodies is None:
            raise Unavailable("not_read", _FAILED)
        return bodies

    async def stream_for(self, code: str) -> str | None:
        """Only a table that others can join has a code."""
        return None

    async def announce(self, messages: Sequence[Mapping[str, Any]]) -> None:
        self._browser.announce(json.dumps(messages))

    async def close(self) -> None:
        """The browser closes it with the tab."""
