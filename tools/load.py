"""Loads a real server on loopback, and reports how it answers. Linux only.

load.py tables   many tables with two sockets each, acting at a steady pace
load.py bots     many people moving against `hard` at the same instant
load.py growth   an action's cost, late in a game and in a full database, against early and empty
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

import ludoteca
from ludoteca.web.hosting.listener import allow_many_sockets

Report = dict[str, Any]
BOARD_GAMES = [name for name in ludoteca.game_ids() if ludoteca.load(name).is_board_game]

_SLOW_DISK = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <unistd.h>
#define SLOW(name) int name(int file) { \\
    usleep(MICROSECONDS); return ((int (*)(int))dlsym(RTLD_NEXT, #name))(file); }
SLOW(fsync)
SLOW(fdatasync)
"""


class Server:
    def __init__(self, process: subprocess.Popen[str], port: int, database: Path) -> None:
        self.process, self.port, self.database = process, port, database

    def peak_megabytes(self) -> float:
        """The most that the server and each of its workers have held, added up."""
        tasks = Path(f"/proc/{self.process.pid}/task")
        children = " ".join(path.read_text() for path in tasks.glob("*/children")).split()
        statuses = [
            Path(f"/proc/{pid}/status").read_text() for pid in (self.process.pid, *children)
        ]
        return round(sum(int(re.findall(r"VmHWM:\s*(\d+)", text)[0]) for text in statuses) / 1024)


@contextmanager
def serving(sync_ms: float, database: str | None = None) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        environment, path = dict(os.environ), Path(folder, "load.db")
        if sync_ms:
            environment["LD_PRELOAD"] = library = f"{folder}/slow.so"
            flags = ["-shared", "-fPIC", f"-DMICROSECONDS={round(1000 * sync_ms)}", "-o", library]
            subprocess.run(
                ["cc", *flags, "-xc", "-", "-ldl"], input=_SLOW_DISK, text=True, check=True
            )
        command = [sys.executable, "-m", "ludoteca", "serve", "--port", "0", "--no-browser"]
        command += ["--database", database or str(path)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as process:
            try:
                found = (re.search(r"http://[\d.]+:(\d+)", line) for line in process.stdout or ())
                yield Server(process, int(next(filter(None, found))[1]), path)
            finally:
                process.terminate()


class Line:
    """One kept-alive HTTP connection. A full client would take the core that the workers need."""

    async def open(self, port: int) -> Line:
        self.port = port
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def post(self, path: str, body: object, token: str = "") -> Any:
        content = json.dumps(body)
        authorization = f"Authorization: Bearer {token}\r\n" if token else ""
        self._writer.write(
            f"POST /api/tables{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{authorization}"
            "Content-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path}: {answer.decode()}")
        return json.loads(answer)

    async def watch(self, table: str, token: str) -> ClientConnection:
        """The socket that the page itself uses, with whole scenes on it."""
        address = f"ws://127.0.0.1:{self.port}/ui/tables/{table}/live"
        socket = await connect(
            address, proxy=None, compression=None, max_queue=None, ping_interval=None
        )
        await socket.send(json.dumps({"token": token}))
        return socket


def any_action(frame: Any) -> str:
    return str(random.choice(frame["gestures"])["action"])


async def frame_past(socket: ClientConnection, number: int) -> Any:
    while (frame := json.loads(await socket.recv()))["number"] <= number:
        pass
    return frame


def percentiles(seconds: list[float]) -> Report:
    ordered = sorted(seconds)
    marks = {"median_ms": 0.5, "p99_ms": 0.99, "worst_ms": 1}
    return {
        name: round(1000 * ordered[int(at * (len(ordered) - 1))], 1) for name, at in marks.items()
    }


async def tables(server: Server, many: int, seconds: float, pace: float = 3) -> Report:
    async def seat(index: int) -> tuple[Line, str, list[str], list[ClientConnection]]:
        line = await Line().open(server.port)
        game = BOARD_GAMES[index % len(BOARD_GAMES)]
        made = await line.post("", {"game": game, "seats": ["me", "open"]})
        tokens = [made["token"], (await line.post(f"/{made['id']}/join", {}))["token"]]
        return line, made["id"], tokens, [await line.watch(made["id"], token) for token in tokens]

    async def play(
        line: Line, table: str, tokens: list[str], sockets: list[ClientConnection]
    ) -> None:
        frames = [await frame_past(socket, -1) for socket in sockets]
        due = started + random.uniform(0, pace)
        while due < started + seconds and (mover := frames[0]["player"]) >= 0:
            await asyncio.sleep(due - perf_counter())
            number = frames[mover]["number"]
            body = {"number": number, "action": any_action(frames[mover])}
            sent = asyncio.create_task(line.post(f"/{table}/actions", body, tokens[mover]))
            frames[1 - mover] = await frame_past(sockets[1 - mover], number)
            # From when it was due, so that a stall is not hidden by sending late.
            delays.append(perf_counter() - due)
            frames[mover] = await frame_past(sockets[mover], number)
            await sent
            due += pace

    seated = []
    for first in range(0, many, 50):
        seated += await asyncio.gather(*map(seat, range(first, min(first + 50, many))))
    gc.disable()
    delays: list[float] = []
    started = perf_counter() + 2
    await asyncio.gather(*(play(*table) for table in seated))
    counts = {"tables": many, "sockets": 2 * many, "actions": len(delays)}
    return {**counts, **percentiles(delays), "peak_mb": server.peak_megabytes()}


async def bots(server: Server, many: int, turns: int) -> Report:
    async def play(index: int) -> None:
        line = await Line().open(server.port)
        game = BOARD_GAMES[index % len(BOARD_GAMES)]
        made = await line.post("", {"game": game, "seats": ["me", "hard"]})
        socket = await line.watch(made["id"], made["token"])
        frame = await frame_past(socket, -1)
        for _ in range(turns):
            await together.wait()
            asked = perf_counter()
            while frame["player"] == 0:
                body = {"number": frame["number"], "action": any_action(frame)}
                asked = perf_counter()
                await line.post(f"/{made['id']}/actions", body, made["token"])
                frame = await frame_past(socket, frame["number"])
            if frame["player"] == 1:
                while frame["player"] == 1:
                    frame = await frame_past(socket, frame["number"])
                delays.append(perf_counter() - asked)

    delays: list[float] = []
    together = asyncio.Barrier(many)
    await asyncio.gather(*map(play, range(many)))
    counts = {"people": many, "answers": len(delays)}
    return {**counts, **percentiles(delays), "peak_mb": server.peak_megabytes()}


async def growth(empty: Server, long: Server, full: Server, length: int, stored: int) -> Report:
    """Three servers act in turn: on a new game, a long one, and one in a full database."""
    start = "....b/...../...../...../w.... w"
    shuffle = ["a1-a2", "e5-e4", "a2-a1", "e4-e5"]
    body = {"game": "alquerque", "options": {"quiet_limit": 10_000}, "position": start}

    async def table(server: Server, played: int) -> tuple[Line, Any, ClientConnection]:
        line = await Line().open(server.port)
        made = await line.post("", {**body, "seats": ["me", "me"]})
        for number in range(played):
            await act(line, made, number)
        return line, made, await line.watch(made["id"], made["token"])

    async def act(line: Line, made: Any, number: int) -> None:
        action = {"number": number, "action": shuffle[number % 4]}
        await line.post(f"/{made['id']}/actions", action, made["token"])

    with closing(sqlite3.connect(full.database)) as database, database:
        rows = (
            (f"{game * 7919 % stored:012x}", at, 0, "x" * 60)
            for game in range(stored)
            for at in range(20)
        )
        database.executemany("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?)", rows)
    cases = {"long_game": (long, length), "new_game": (empty, 0), "full_database": (full, 0)}
    seated = {name: await table(*case) for name, case in cases.items()}
    costs: dict[str, list[float]] = {name: [] for name in cases}
    for step in range(min(500, 5 * length)):
        for name, (line, made, socket) in random.sample(list(seated.items()), len(seated)):
            number, began = cases[name][1] + step, perf_counter()
            await act(line, made, number)
            await frame_past(socket, number)
            costs[name].append(perf_counter() - began)
    base = median(costs["new_game"])
    ratios = {
        f"{name}_ratio": round(median(costs[name]) / base, 2)
        for name in cases
        if name != "new_game"
    }
    return {"length": length, "stored": stored, "new_game_ms": round(1000 * base, 2), **ratios}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("trial", choices=["tables", "bots", "growth"])
    parser.add_argument("--size", type=int, help="tables (1000), people (40) or actions (5000)")
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--sync-ms", type=float, default=0, help="added to each of SQLite's syncs")
    parser.add_argument("--database", help="a PostgreSQL URL, in place of a temporary file")
    given = parser.parse_args()
    allow_many_sockets()
    with serving(given.sync_ms, given.database) as server:
        if given.trial == "tables":
            report = asyncio.run(tables(server, given.size or 1000, given.seconds))
        elif given.trial == "bots":
            report = asyncio.run(bots(server, given.size or 40, max(round(given.seconds / 3), 1)))
        else:
            with serving(given.sync_ms) as long, serving(given.sync_ms) as full:
                length = given.size or 5000
                report = asyncio.run(growth(server, long, full, length, 20 * length))
    print(json.dumps(report))


if __name__ == "__main__":
    main()
