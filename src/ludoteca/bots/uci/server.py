"""Our engine, for another program to drive."""

from __future__ import annotations

import re
import threading
import time
from contextlib import suppress
from typing import TextIO

from ludoteca.bots.engines import Engine, Variation
from ludoteca.bots.uci import moves
from ludoteca.core.build import VERSION
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.state import OVER, State
from ludoteca.engine.search.alphabeta import DEEPEST, POSITIONS_PER_ITERATION
from ludoteca.primitives.budget import Budget

_LONGEST_COMMAND = 1 << 20
_MOST_LINES = 32
_MOVES_TO_GO = 30
_COMMANDS = re.compile(
    r"(?<!\S)(uci|isready|ucinewgame|setoption|position|go|stop|ponderhit|quit)(?!\S)(.*)"
)


class _Search:
    """One `go`. It thinks on a thread, so that `stop` and `isready` are heard."""

    def __init__(self, session: _Session, state: State | None, words: str) -> None:
        self._session, self._state = session, state
        given = {name: int(it) for name, it in re.findall(r"(\w+)\s+(-?\d{1,15})(?!\S)", words)}
        self._depth = max(given.get("depth", DEEPEST), 1)
        nodes = given.get("nodes")
        self._iterations = None if nodes is None else max(nodes // POSITIONS_PER_ITERATION, 1)
        self._seconds = self._time_for(given, "b" if state and state.player == 1 else "w")
        self._started, self._is_stopped = time.perf_counter(), False
        self._released = threading.Event()
        """While it ponders, or has no limit, it keeps its answer until it is asked."""
        self.is_endless = not given or bool({"ponder", "infinite"} & set(words.split()))
        if not self.is_endless:
            self._released.set()
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    @staticmethod
    def _time_for(given: dict[str, int], side: str) -> float | None:
        if "movetime" in given:
            return given["movetime"] / 1000
        if (left := given.get(f"{side}time")) is None:
            return None
        share = left / max(given.get("movestogo", _MOVES_TO_GO), 1) + given.get(f"{side}inc", 0)
        return min(share, left / 2) / 1000

    def release(self) -> None:
        """The move that it pondered on was played, so its time starts now."""
        self._started, self.is_endless = time.perf_counter(), False
        self._seconds = 1.0 if self._seconds is None else self._seconds
        self._released.set()

    def finish(self, at_once: bool) -> None:
        self._is_stopped = at_once or self.is_endless
        self._released.set()
        self._thread.join()

    def _is_wanted(self) -> bool:
        is_timed = self._seconds is not None and not self.is_endless
        is_late = is_timed and time.perf_counter() - self._started >= (self._seconds or 0)
        return not (self._is_stopped or is_late)

    def _run(self) -> None:
        state, engine, names = self._state, self._session.engine, ["0000"]
        if state and state.player != OVER:
            budget = Budget(None, self._iterations, self._is_wanted)
            if engine.search:
                engine.search.on_depth = lambda: self._report(engine.latest(state), budget)
            found = engine.variations(state, budget, self._session.lines, self._depth)
            self._report(found, budget)
            names = [state.action_name(action) for action in found[0].actions[:2]]
        self._released.wait()
        self._session.say("bestmove " + " ponder ".join(names))

    def _report(self, variations: list[Variation], budget: Budget) -> None:
        game = self._session.engine.game
        spent = round(1000 * (time.perf_counter() - self._started))
        for number, (actions, value, depth) in enumerate(variations, 1):
            line = moves.written(game, (game.action_names[action] for action in actions))
            self._session.say(
                f"info depth {depth} multipv {number} score cp {round(1000 * value)} "
                f"nodes {budget.spent * POSITIONS_PER_ITERATION} time {spent} pv {line}"
            )


class _Session:
    def __init__(self, game: Game, output: TextIO) -> None:
        self.engine, self.lines = Engine(game), 1
        self._output, self._writing = output, threading.Lock()
        self._state: State | None = game.new_state()
        """None after a position that was refused, so that no move is given for another."""
        self._search: _Search | None = None

    def say(self, line: str) -> None:
        with self._writing, suppress(OSError):  # If the program has gone, our input ends too.
            print(line, file=self._output, flush=True)

    def finish(self, at_once: bool) -> None:
        if self._search:
            self._search.finish(at_once)
        self._search = None

    def obey(self, command: str, rest: str) -> None:
        game = self.engine.game
        if command == "isready":
            self.say("readyok")
            return
        if command == "ponderhit":
            if self._search:
                self._search.release()
            return
        self.finish(at_once=command == "stop")
        if command == "uci":
            self._introduce(game)
        elif command == "ucinewgame":
            self.engine, self._state = Engine(game), game.new_state()
        elif command == "setoption":
            self._set_option(game, rest)
        elif command == "position":
            self._set_position(game, rest)
        elif command == "go":
            self._search = _Search(self, self._state, rest)

    def _introduce(self, game: Game) -> None:
        self.say(f"id name Ludoteca {VERSION}\nid author The Ludoteca project")
        self.say(f"option name MultiPV type spin default 1 min 1 max {_MOST_LINES}")
        self.say("option name Ponder type check default true")
        self.say(f"option name UCI_Variant type combo default {game.id} var {game.id}")
        self.say(
            f"option name Rules type string default {game.spelled_options().replace(' ', ',')}"
        )
        self.say("uciok")

    def _set_option(self, game: Game, rest: str) -> None:
        name, _, value = " ".join(rest.split()).removeprefix("name ").partition(" value ")
        if name.lower() == "multipv" and re.fullmatch(r"[1-9]\d?", value, re.ASCII):
            self.lines = min(int(value), _MOST_LINES)
        elif name.lower() == "rules":
            pairs = (each.partition("=") for each in value.replace(",", " ").split())
            game = type(game)(**{key: game.option(key).parse(given) for key, _, given in pairs})
            self.engine, self._state = Engine(game), game.new_state()

    def _set_position(self, game: Game, rest: str) -> None:
        self._state = None
        start, _, played = f"{' '.join(rest.split())} ".partition(" moves ")
        state = game.new_state(None if start.strip() == "startpos" else start.removeprefix("fen "))
        for name in moves.parted(game, played):
            state.play(name)
        self._state = state


def serve(game: Game, commands: TextIO, output: TextIO) -> None:
    """Until `quit`, or the end of the input. Unknown words are passed over, as UCI asks."""
    session, has_quit = _Session(game, output), True
    try:
        while line := commands.readline(_LONGEST_COMMAND):
            if not (found := _COMMANDS.search(line)):
                continue
            if found[1] == "quit":
                return
            try:
                session.obey(found[1], found[2])
            except LudotecaError as error:
                session.say(f"info string {error}")
        has_quit = False
    finally:
        session.finish(at_once=has_quit)
