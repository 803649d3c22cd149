"""A tournament in which every bot plays every other."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ludoteca.arena import running, scores
from ludoteca.arena.entrants import entrant
from ludoteca.arena.folder import Folder
from ludoteca.arena.matches import Result, play
from ludoteca.arena.plan import Plan
from ludoteca.bots import bot
from ludoteca.bots.analysis import require_board_game
from ludoteca.bots.external import USUAL_PATIENCE, check_external, is_external, is_uci
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.options import Number
from ludoteca.core.text import Text, verbatim

USUAL_SECONDS = 0.02
MOST_PLAYERS, MOST_GAMES = 32, 100_000

_USUAL_OPENING = 10

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Report:
    standings: list[scores.Standing]
    pairings: list[scores.Score]
    results: list[Result]
    resumed: int
    """How many of the games had been played before."""


def _count(name: str, value: object, lowest: int, highest: int) -> int:
    return int(Number(name, lowest, verbatim(name), lowest, highest).check(value))


def make_plan(
    game: Game,
    players: Sequence[str],
    games: int = 100,
    seed: int = 0,
    seconds: float | None = None,
    iterations: int | None = None,
    opening: int | None = None,
    timeout: float | None = None,
) -> Plan:
    if isinstance(players, str) or not 2 <= len(players) <= MOST_PLAYERS:
        raise LudotecaError("bad_players", Text("A tournament takes 2 to 32 bots."))
    seconds = USUAL_SECONDS if seconds is None and iterations is None else seconds
    bot("random", seed, seconds, iterations)
    entrants = [entrant(written, seconds, iterations) for written in players]
    for name, own_seconds, own_iterations in entrants:
        bot("random" if is_external(name) else name, seed, own_seconds, own_iterations)
        if is_uci(name):
            require_board_game(game)
    if timeout is not None and not 0 < timeout < 10**6:
        raise LudotecaError(
            "bad_budget", Text("The timeout must be a number of seconds above zero.")
        )
    # Dice and deals vary the other games by themselves.
    usual_opening = 0 if game.has_chance or game.has_secrets else _USUAL_OPENING
    return Plan(
        game,
        list(players),
        _count("games", games, 1, MOST_GAMES),
        int(seed),
        seconds,
        iterations,
        _count("opening", usual_opening if opening is None else opening, 0, 100),
        timeout or max(USUAL_PATIENCE, 5 * max(each.seconds or 0 for each in entrants)),
        [check_external(name) for name, _, _ in entrants if is_external(name)],
    )


def carry_out(
    plan: Plan,
    out: str | os.PathLike[str] | None = None,
    processes: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Report:
    where = running.Where.of(processes, scheduler)
    folder, fixtures = None if out is None else Folder(Path(out), plan), plan.fixtures()
    done = folder.results() if folder else {}
    waiting = [fixture for fixture in fixtures if fixture not in done]
    resumed, tell = len(fixtures) - len(waiting), progress or (lambda played, total: None)
    tell(resumed, len(fixtures))
    coming = running.run_all(partial(play, plan), waiting, where)
    for played, result in enumerate(coming, resumed + 1):
        done[result.fixture] = result
        if folder:
            folder.keep(result)
        tell(played, len(fixtures))
    results = [done[fixture] for fixture in fixtures]
    report = Report(
        scores.standings(plan, results), scores.pairings(plan, results), results, resumed
    )
    if folder:
        folder.finish(results, [vars(line) for line in report.standings])
    return report


def run(
    game: Game,
    players: Sequence[str],
    games: int = 100,
    *,
    seed: int = 0,
    seconds: float | None = None,
    iterations: int | None = None,
    opening: int | None = None,
    timeout: float | None = None,
    out: str | os.PathLike[str] | None = None,
    processes: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Plays `games` between each two players: levels, or bots of one's own as `module:name`."""
    plan = make_plan(game, players, games, seed, seconds, iterations, opening, timeout)
    return carry_out(plan, out, processes, scheduler, progress)
