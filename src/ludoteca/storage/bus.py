"""Messages between the servers of one PostgreSQL database, by LISTEN and NOTIFY."""

from __future__ import annotations

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from ludoteca.storage.database import POSTGRESQL_SETTINGS
from ludoteca.storage.errors import cause_of

_log = logging.getLogger(__name__)

_CHANNEL = "ludoteca"
_NOTIFY = sql.text("SELECT pg_notify(:channel, unnest(CAST(:payloads AS text[])))")
_IDS_IN_A_MESSAGE = 300
_LARGEST_NOTICE = 7900
"""PostgreSQL allows 8,000 bytes."""


class Bus:
    def __init__(self, url: sql.URL) -> None:
        self._server = secrets.token_hex(6)
        self._engine = sql.create_engine(
            url, poolclass=sql.NullPool, pool_reset_on_return=None, connect_args=POSTGRESQL_SETTINGS
        )
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def send(self, connection: sql.Connection, messages: list[str], changed: list[str]) -> None:
        """Messages in JSON, and word of changed streams. They go when the transaction commits."""
        starts = range(0, len(changed), _IDS_IN_A_MESSAGE)
        parts = [json.dumps({"changed": changed[at : at + _IDS_IN_A_MESSAGE]}) for at in starts]
        # A notice costs every server a wake-up, so each carries all the lines that fit.
        notices: list[str] = []
        for message in (*parts, *messages):
            if not notices or len(notices[-1]) + len(message) > _LARGEST_NOTICE:
                notices.append(self._server)
            notices[-1] += f"\n{message}"
        if notices:
            connection.execute(_NOTIFY, {"channel": _CHANNEL, "payloads": notices})

    def listen(self, hear: Callable[[dict[str, Any]], None], missed: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()

        def deliver(payload: str | None) -> None:
            if payload is None:
                loop.call_soon_threadsafe(missed)
            elif not payload.startswith(self._server):
                server, *lines = payload.split("\n")
                for line in lines:
                    loop.call_soon_threadsafe(hear, {**json.loads(line), "from": server})

        # A thread, because psycopg's async form does not run on Windows' event loop.
        self._thread = threading.Thread(target=self._receive, args=[deliver], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()

    def _receive(self, deliver: Callable[[str | None], None]) -> None:
        import psycopg

        while not self._closing.is_set():
            try:
                with self._engine.connect() as wrapped:
                    connection = wrapped.connection.driver_connection
                    assert isinstance(connection, psycopg.Connection)
                    connection.autocommit = True
                    connection.execute(f"LISTEN {_CHANNEL}")
                    deliver(None)
                    while not self._closing.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            deliver(notice.payload)
            except (SQLAlchemyError, psycopg.Error, ValueError) as error:
                _log.warning(
                    "not hearing other servers", extra={"facts": {"cause": cause_of(error)}}
                )
                self._closing.wait(1)
