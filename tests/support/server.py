"""A real `ludoteca serve`, and a client for one of its tables."""

import json
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

import ludoteca
from tests.support.programs import LUDOTECA, environment


def eventually(check, seconds=60):
    """The first true value of `check()`."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def hear(socket, wanted):
    """The first message that satisfies `wanted`."""
    while not wanted(message := json.loads(socket.recv(60))):
        pass
    return message


def problem(response):
    body = response.json()
    assert set(body) == {"code", "message"}
    return response.status_code, body["code"]


class Site:
    """What a test does with a server, given its `http`."""

    def open(self, game="oware", seats=("me", "me"), actions="", **more):
        response = self.http.post("/api/tables", json={"game": game, "seats": seats, **more})
        assert response.status_code == 201, response.text
        table = TableClient(self, **response.json())
        for action in actions.split():
            table.play(action)
        return table

    def play_on(self, record, seats):
        """A table that has come as far as a record, with other people in its seats."""
        made = self.http.post("/api/tables/import", content=ludoteca.write_record(record)).json()
        body = {"length": len(record.actions), "seats": seats}
        response = TableClient(self, **made).post("fork", **body)
        assert response.status_code == 201, response.text
        return TableClient(self, **response.json())

    def pair(self, game="oware", **more):
        """The host and the guest of a table for two devices."""
        host = self.open(game, ["me", "open"], **more)
        return host, host.join()


class Server(Site):
    def __init__(self, database, command=LUDOTECA, flags=("--no-browser",), cwd=None, **changes):
        self._command = [*map(str, command), "serve", *flags]
        if database:
            self._command += ["--database", str(database)]
        self._cwd = cwd
        self._environment = environment(**changes)
        self.database = database
        self.port = 0

    def start(self):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            errors="replace",
            cwd=self._cwd,
            env=self._environment,
        )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if address := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.url, self.port = address[0], int(address[1])
                self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
                return self
        raise AssertionError(f"the server did not start: {self.errors()}")

    @property
    def owner_key(self):
        return re.search(r"/owner: (\S+)", self.greeting)[1]

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)

    @contextmanager
    def socket(self, path, token=None):
        with connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None) as live:
            live.send(json.dumps({"token": token}))
            yield live

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.errors(), self.errors()


class TableClient:
    def __init__(self, server, id, token):
        self.server = server
        self.id = id
        self.token = token
        self.path = f"/api/tables/{id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def with_token(self, token):
        return TableClient(self.server, self.id, token)

    def at(self, server):
        return TableClient(server, self.id, self.token)

    def join(self, **body):
        response = self.with_token(None).post("join", **body)
        assert response.status_code == 200, response.text
        return self.with_token(response.json()["token"])

    def socket(self):
        return self.server.socket(f"{self.path}/live", self.token)

    def get(self, **query):
        return self.server.http.get(self.path, headers=self.headers, params=query)

    def post(self, route, **body):
        return self.server.http.post(f"{self.path}/{route}", headers=self.headers, json=body)

    def now(self):
        return self.get().json()

    def play(self, action):
        response = self.post("actions", number=self.now()["number"], action=action)
        assert response.status_code == 200, response.text
        return response.json()

    def act(self, text, **more):
        return self.post("acts", number=self.now()["number"], text=text, **more)

    def record(self):
        return self.server.http.get(f"{self.path}/record", headers=self.headers)

    def my_turn(self):
        """The table, once the bots have acted."""
        return eventually(lambda: (now := self.now()) and (now["legal"] or now["outcome"]) and now)
