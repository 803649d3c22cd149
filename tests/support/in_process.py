"""The web app inside the test's own process, on a clock that the test can move."""

import json
import time
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import replace

from starlette.testclient import TestClient

from ludoteca.server.sources import SYSTEM
from ludoteca.storage.database import connect, locate
from ludoteca.web.hosting.addresses import Addresses
from ludoteca.web.hosting.app import create_app
from tests.support.server import Site


class _Socket:
    def __init__(self, session):
        self.send, self._receive = session.send_text, session.receive_text

    def recv(self, timeout=None):
        return self._receive()


class InProcess(Site):
    url = "http://127.0.0.1"

    def __init__(self, database):
        self.database, self._skipped = database, 0
        sources = replace(
            SYSTEM,
            now=lambda: time.time() + self._skipped,
            uptime=lambda: time.monotonic() + self._skipped,
        )
        app = create_app(connect(locate(str(database))), Addresses(80), sources)
        self.http = TestClient(app, self.url, follow_redirects=False, client=("127.0.0.1", 1))

    def skip(self, seconds):
        """A leap of over three seconds looks to the server like a laptop's sleep."""
        self._skipped += seconds

    @contextmanager
    def socket(self, path, token=None):
        live = self.http.websocket_connect(f"ws://127.0.0.1{path}")
        # On leaving, the client cancels a route that is still tidying up, and reports that.
        with suppress(CancelledError), live:
            live.send_text(json.dumps({"token": token}))
            yield _Socket(live)

    def __enter__(self):
        self.http.__enter__()
        return self

    def __exit__(self, *_):
        self.http.__exit__(None, None, None)
