"""Passes the scripts' requests and sockets to the app, as a web server would."""

from __future__ import annotations

import asyncio
import logging
from typing import Any
from urllib.parse import unquote, urlsplit

from starlette.types import ASGIApp, Message

from ludoteca.server.background import BackgroundTasks
from ludoteca.web.device.browser import Browser

_log = logging.getLogger(__name__)

_NORMAL_CLOSURE = 1000


def _scope(kind: str, address: str, headers: dict[str, str]) -> dict[str, Any]:
    parts = urlsplit(address)
    return {
        "type": kind,
        "path": unquote(parts.path),
        "query_string": parts.query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
        "server": ("device", 80),
    }


async def answer(
    app: ASGIApp, method: str, address: str, headers: dict[str, str], body: bytes = b""
) -> tuple[int, dict[str, str], bytes]:
    """The status, the headers and the body."""
    unread: asyncio.Queue[Message] = asyncio.Queue()
    unread.put_nowait({"type": "http.request", "body": body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    try:
        await app({**_scope("http", address, headers), "method": method}, unread.get, send)
    except Exception:  # The app has answered with 500, and raises again for the server to log.
        _log.exception("a request failed")
    start, *parts = sent
    given = {name.decode(): value.decode() for name, value in start["headers"]}
    return start["status"], given, b"".join(part["body"] for part in parts)


class Sockets:
    def __init__(self, app: ASGIApp, browser: Browser) -> None:
        self._app = app
        self._browser = browser
        self._unread: dict[int, asyncio.Queue[Message]] = {}
        self._tasks = BackgroundTasks()

    def open(self, socket: int, address: str) -> None:
        self._unread[socket] = asyncio.Queue()
        self._put(socket, {"type": "websocket.connect"})
        self._tasks.start(self._serve(socket, address))

    def receive(self, socket: int, text: str) -> None:
        self._put(socket, {"type": "websocket.receive", "text": text})

    def close(self, socket: int) -> None:
        self._put(socket, {"type": "websocket.disconnect", "code": _NORMAL_CLOSURE})

    def _put(self, socket: int, message: Message) -> None:
        if unread := self._unread.get(socket):
            unread.put_nowait(message)

    async def _serve(self, socket: int, address: str) -> None:
        code = _NORMAL_CLOSURE

        async def send(message: Message) -> None:
            nonlocal code
            code = message.get("code", code)
            if message["type"] == "websocket.send":
                self._browser.send(socket, message["text"])

        try:
            await self._app(_scope("websocket", address, {}), self._unread[socket].get, send)
        finally:
            del self._unread[socket]
            self._browser.close(socket, code)
