"""A web host that knows nothing but files, and serves a folder under a sub-path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.programs import ROOT

SITE = ROOT / "dist" / "site"
SUB_PATH = "/escola/jogos/"


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, *arguments, host):
        self.host = host
        super().__init__(*arguments)

    def do_GET(self):
        self.host.asked.append(self.path)
        if self.host.is_cut(self.path):
            self.close_connection = True
        elif not self.path.startswith(SUB_PATH):
            self.send_error(404)
        else:
            self.directory, self.path = str(self.host.folder), self.path[len(SUB_PATH) - 1 :]
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 100

    def handle_error(self, *_):
        """A browser that is closed leaves its downloads half done."""


class StaticHost:
    """A test may change `folder`, to publish a version, and `is_cut`, to break the line."""

    def __init__(self, folder=SITE):
        assert (folder / "index.html").exists(), "the site is missing: run make site"
        self.folder, self.asked, self.is_cut = folder, [], lambda path: False
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, host=self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
