"""Runs the server on a thread of its own, so that the window stays alive."""

from __future__ import annotations

import logging
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from ludoteca.core.errors import LudotecaError
from ludoteca.core.places import data_folder
from ludoteca.core.text import Text

if TYPE_CHECKING:
    from ludoteca.web.hosting.controls import Controls

_log = logging.getLogger(__name__)

PORTS = (*range(8765, 8775), 0)
"""A browser lists its games by port, so the same one is always tried first."""
_LARGEST_LOG = 1024**2
_OTHER_START_SECONDS = 60


def keep_log() -> None:
    """There is no terminal to write to. With no folder either, the database will say so."""
    path = data_folder() / "ludoteca.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if path.exists() and path.stat().st_size > _LARGEST_LOG else "a"
        sys.stdout = sys.stderr = path.open(mode, buffering=1, encoding="utf-8")


class Service:
    def __init__(
        self,
        database: str | None = None,
        ports: Sequence[int] = PORTS,
        open_link: Callable[[str], object] = webbrowser.open,
    ) -> None:
        self._database, self._ports, self._open_link = database, ports, open_link
        self._is_stopping = False
        self._link = ""
        self.stage: Literal["starting", "running", "failed", "ended"] = "starting"
        self.controls: Controls | None = None
        self.url = ""
        self.problem: LudotecaError | None = None

    def start(self, afresh: bool = False) -> None:
        """`afresh` sets the database aside, and begins with an empty one."""
        self.stage, self.problem = "starting", None
        threading.Thread(target=self._run, args=[afresh], name="server").start()

    def open_browser(self) -> None:
        # Some browsers hold on to whoever opens them.
        threading.Thread(target=self._open_link, args=[self._link], daemon=True).start()

    def stop(self) -> None:
        self._is_stopping = True
        if self.controls:
            self.controls.is_stopping = True

    def _run(self, afresh: bool) -> None:
        try:
            self._serve_or_open(afresh)
        except LudotecaError as error:
            self.problem = error
        except (Exception, SystemExit):  # Nobody would see it. uvicorn exits if it cannot start.
            _log.exception("the server failed")
            text = Text("The details are in {file}.", file=data_folder() / "ludoteca.log")
            self.problem = LudotecaError("internal", text)
        self.controls = None
        self.stage = "failed" if self.problem and not self._is_stopping else "ended"

    def _serve_or_open(self, afresh: bool) -> None:
        # These take seconds to load, and the window is shown meanwhile.
        from ludoteca.storage.database import locate
        from ludoteca.storage.lock import InUse
        from ludoteca.web.hosting.owner_key import owner_key, owner_link

        deadline = time.monotonic() + _OTHER_START_SECONDS
        while not self._is_stopping:
            try:
                return self._serve(afresh)
            except InUse as other:
                if other.address:
                    self._open_link(owner_link(other.address, owner_key(locate(self._database))))
                    return None
                if time.monotonic() > deadline:
                    raise
            time.sleep(0.2)
        return None

    def _serve(self, afresh: bool) -> None:
        from ludoteca.storage import restoring
        from ludoteca.storage.database import locate
        from ludoteca.web.hosting import logs, running
        from ludoteca.web.hosting.addresses import local_url
        from ludoteca.web.hosting.owner_key import owner_link

        logs.configure(requests=False)
        with running.claimed(locate(self._database), self._ports) as controls:
            if afresh:
                restoring.replace(controls.place, None)
            self.controls, self.url = controls, local_url(controls.addresses.port)
            self._link = owner_link(self.url, controls.key)
            if not self._is_stopping:
                running.serve(controls, self._ready)

    def _ready(self) -> None:
        self.stage = "running"
        self.open_browser()
