"""Drives another program's engine. No shell runs its command."""

from __future__ import annotations

import atexit
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from ludoteca.bots.forfeit import Forfeit
from ludoteca.bots.uci import moves
from ludoteca.core.game import Game
from ludoteca.engine.search.alphabeta import POSITIONS_PER_ITERATION

_SECONDS_TO_START = 60.0
_LONGEST_LINE = 1 << 16
_MOST_BYTES_FOR_AN_ANSWER = 1 << 24
_MOST_WAITING_LINES = 1000


class UciEngine:
    def __init__(self, command: str) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        try:
            # Windows takes the line whole. Elsewhere a session lets a script's children be ended.
            words = command if sys.platform == "win32" else shlex.split(command) or [""]
            self._process = subprocess.Popen(words, start_new_session=True, **pipes)  # type: ignore[call-overload]
        except (OSError, ValueError) as error:
            raise Forfeit("crash", getattr(error, "strerror", None) or str(error)) from None
        self._heard: queue.Queue[str | None] = queue.Queue(_MOST_WAITING_LINES)
        self._said: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._is_closed = False
        for work in (self._listen, self._speak):
            threading.Thread(target=work, daemon=True).start()
        atexit.register(self.close)
        self.introduction = self._ask("uci", "uciok", _SECONDS_TO_START)

    @property
    def name(self) -> str:
        names = (line[8:] for line in self.introduction if line.startswith("id name "))
        return next(names, "")

    def new_game(self, game: Game) -> None:
        if any(line.startswith("option name Rules ") for line in self.introduction):
            self._said.put(f"setoption name Rules value {game.spelled_options().replace(' ', ',')}")
        self._ask("ucinewgame\nisready", "readyok", _SECONDS_TO_START)

    def best_move(
        self,
        game: Game,
        start: str | None,
        history: Sequence[str],
        limits: tuple[float | None, int | None],
        patience: float,
    ) -> str:
        position = f"position fen {start}" if start else "position startpos"
        position += f" moves {moves.written(game, history)}" if history else ""
        seconds, iterations = limits
        go = f" movetime {max(round(1000 * seconds), 1)}" if seconds else ""
        go += f" nodes {iterations * POSITIONS_PER_ITERATION}" if iterations else ""
        answer = self._ask(f"{position}\ngo{go}", "bestmove", patience)[-1]
        return [*answer.split(), ""][1]

    def _ask(self, question: str, last_word: str, seconds: float) -> list[str]:
        self._said.put(question)
        deadline, lines, length = time.monotonic() + seconds, list[str](), 0
        try:
            while not lines or lines[-1].split()[:1] != [last_word]:
                try:
                    if (left := deadline - time.monotonic()) <= 0:
                        raise queue.Empty
                    line = self._heard.get(timeout=left)
                except queue.Empty:
                    raise Forfeit("stall", f"no answer in {seconds:g} s") from None
                if line is None:
                    raise Forfeit("crash", "its process ended")
                if (length := length + len(line) + 64) > _MOST_BYTES_FOR_AN_ANSWER:
                    raise Forfeit("stall", "it writes without end, and gives no answer")
                lines.append(line)
        except BaseException:
            self.close()
            raise
        return lines

    def _listen(self) -> None:
        with suppress(OSError), self._process.stdout as output:
            while not self._is_closed and (line := output.readline(_LONGEST_LINE)):
                self._heard.put(line.decode(errors="replace").strip())
        if not self._is_closed:
            self._heard.put(None)

    def _speak(self) -> None:
        """On a thread, since an engine that reads nothing would hold a writer for ever."""
        with suppress(OSError), self._process.stdin as commands:
            while line := self._said.get():
                commands.write(f"{line}\n".encode())
                commands.flush()

    def is_running(self) -> bool:
        return not self._is_closed and self._process.poll() is None

    def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        atexit.unregister(self.close)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._said.put(None)
        with suppress(queue.Empty):
            self._heard.get_nowait()  # The listener may be waiting for room.
