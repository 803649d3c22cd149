"""What the web edition's worker calls. Importing it does all the slow work of starting.

The worker keeps a snapshot of the memory after that, and a later visit begins from there.
"""

from __future__ import annotations

import asyncio
import gc
import json
import random

from fastapi.routing import iter_route_contexts

from ludoteca import language
from ludoteca.games import game_class, game_ids
from ludoteca.server.background import BackgroundTasks
from ludoteca.server.repository import StreamRepository
from ludoteca.server.scheduler import TableScheduler
from ludoteca.session.table import Table
from ludoteca.web.device import bridge
from ludoteca.web.device.app import create_app
from ludoteca.web.device.browser import Browser
from ludoteca.web.device.store import DeviceStore
from ludoteca.web.http.templating import compile_templates

_RETRY_SECONDS = 3

_app = create_app()


class Device:
    def __init__(self, browser: Browser) -> None:
        random.seed()  # Every visit would otherwise begin from the snapshot's state.
        _app.state.workers.browser = browser
        self._tasks = BackgroundTasks()
        self._store = DeviceStore(browser, lambda stream: self._tasks.start(self._retry(stream)))
        self._repository = _app.state.repository = StreamRepository(self._store)
        # A tab cannot leave a bot's move to another, which may be closed at any moment.
        self._scheduler = TableScheduler(self._repository, _app.state.workers, takes_turns=False)
        self._scheduler.start()
        self.sockets = bridge.Sockets(_app, browser)

    async def answer(
        self, method: str, address: str, headers: str, body: memoryview
    ) -> tuple[int, str, bytes]:
        """The headers are JSON, both ways."""
        status, given, content = await bridge.answer(
            _app, method, address, json.loads(headers), bytes(body)
        )
        return status, json.dumps(given), content

    def hear(self, message: str) -> None:
        self._store.bus.hear(json.loads(message))

    def catch_up(self) -> None:
        """A tab that the browser had put to sleep has heard nothing."""
        self._store.bus.missed()

    async def _retry(self, stream: str) -> None:
        """It may have been a bot's move that was not saved."""
        await asyncio.sleep(_RETRY_SECONDS)
        self._scheduler.wake_bots(await self._repository.find(Table, stream))


def prepare() -> None:
    """Does now what the first game of every visit would wait for."""
    list(iter_route_contexts(_app.routes))  # FastAPI would build them at the first request.
    for game_id in game_ids():
        game_class(game_id)().picture()
    for tag in language.LANGUAGES:
        language.translator(tag)
    compile_templates("play/", "parts/", "base.", "rules/beside.", "betting/", "learning/")
    gc.collect()
    gc.freeze()
    gc.enable()
