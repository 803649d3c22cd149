"""A web host that knows nothing but files, and serves the site under a sub-path."""

from __future__ import annotations

import threading
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self

SITE = Path(__file__).parents[1] / "dist" / "site"
SUB_PATH = "/escola/jogos/"


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: StaticHost

    def do_GET(self) -> None:
        if self.server.is_cut(self.path):
            self.close_connection = True
            return
        self.server.asked.append(self.path)
        if self.path.startswith(SUB_PATH):
            self.directory, self.path = str(self.server.folder), self.path[len(SUB_PATH) - 1 :]
            super().do_GET()
        else:
            self.send_error(404)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class StaticHost(ThreadingHTTPServer):
    """Changing `folder` publishes a version, and `is_cut` breaks the line."""

    request_queue_size = 100

    def __init__(self) -> None:
        if not (SITE / "index.html").exists():
            raise FileNotFoundError("The site is missing. Run make site.")
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = SITE
        self.asked: list[str] = []
        self.is_cut: Callable[[str], bool] = lambda path: False
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that is closed leaves its downloads half done."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
