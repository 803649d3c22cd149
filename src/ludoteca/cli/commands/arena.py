import hashlib
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ludoteca.cli.console import progress_bar, say, say_json, say_table, words
from ludoteca.cli.files import naming
from ludoteca.cli.shared import (
    GameId,
    Iterations,
    Json,
    Options,
    Processes,
    Rules,
    Scheduler,
    load_game,
    resumable,
)
from ludoteca.core.text import Text, joined, percent

if TYPE_CHECKING:
    from ludoteca.arena.scores import Score
    from ludoteca.arena.tournament import Report

HELP = Text("Play bots against each other, and score and rate them.")

_MOST_FORFEITS_SHOWN = 5


def _flag(meaning: Text, *names: str) -> object:
    return typer.Option(*names, help=words(meaning))


def command(
    game_id: GameId,
    players: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help=words(Text("Levels, module:name or uci:COMMAND."))),
    ],
    games: Annotated[int, _flag(Text("How many games each two bots play."))] = 100,
    seconds: Annotated[
        float | None, _flag(Text("The time for each action. By default, 0.02."))
    ] = None,
    iterations: Iterations = None,
    seed: Annotated[int, _flag(Text("A seed for the openings, dice, deals and bots."))] = 0,
    opening: Annotated[int | None, _flag(Text("How many first actions are random."))] = None,
    timeout: Annotated[float | None, _flag(Text("The seconds after which your bot loses."))] = None,
    out: Annotated[
        Path | None, _flag(Text("The folder for the results. A run resumes from it."))
    ] = None,
    processes: Processes = None,
    scheduler: Scheduler = None,
    rules: Rules = None,
    options: Options = None,
    as_json: Json = False,
) -> None:
    from ludoteca.arena.tournament import carry_out, make_plan

    game = load_game(game_id, rules, options)
    plan = make_plan(game, players, games, seed, seconds, iterations, opening, timeout)
    out = out or Path(f"arena-{game.id}-{hashlib.sha256(plan.terms().encode()).hexdigest()[:6]}")
    with resumable(), naming(out, only_files=True), progress_bar() as progress:
        report = carry_out(plan, out, processes, scheduler, progress)
    forfeits = Counter(result.detail for result in report.results if result.detail)
    if as_json:
        tables = {
            name: [vars(line) for line in getattr(report, name)]
            for name in ("standings", "pairings")
        }
        counts = {"games": len(report.results), "resumed": report.resumed, "forfeits": forfeits}
        say_json({"game": game.id, **counts, **tables, "folder": str(out)})
        return
    _say_report(report)
    for detail, count in forfeits.most_common(_MOST_FORFEITS_SHOWN):
        say(Text("Games forfeited: {count}. {detail}", count=count, detail=detail))
    if report.resumed:
        say(Text("Games already played before this run: {count}.", count=report.resumed))
    say(Text("The records and the CSV files are in {folder}.", folder=out))


def _cells(line: "Score") -> list[Text | str]:
    interval = joined([percent(line.low), percent(line.high)], " - ")
    return [f"+{line.wins} ={line.draws} -{line.losses}", percent(line.score), interval]


def _say_report(report: "Report") -> None:
    headings = [Text("Results"), Text("Score"), Text("95% interval")]
    say_table(
        [Text("Bot"), *headings, Text("Rating")],
        [[s.player, *_cells(s), f"{s.rating:.1f} ± {s.deviation:.1f}"] for s in report.standings],
    )
    if len(report.pairings) > 1:
        say()
        say_table(
            [Text("Bot"), Text("Opponent"), *headings],
            [[line.player, line.opponent, *_cells(line)] for line in report.pairings],
        )
    say()
