from dataclasses import asdict
from typing import Annotated

import typer

from ludoteca.bots import analysis
from ludoteca.bots.analysis import Judgement, Review
from ludoteca.cli.console import progress_bar, say, say_json, say_table, translator, words
from ludoteca.cli.files import records_in
from ludoteca.cli.shared import Iterations, Json
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, joined
from ludoteca.records import Record

HELP = Text("Show who stood better through a board game, and its mistakes.")

_HALF_BAR = 10


def command(
    file: Annotated[
        str, typer.Argument(help=words(Text("A file of one game or many. - is standard input.")))
    ],
    game: Annotated[
        int, typer.Option(min=1, help=words(Text("Only this game of the file, from 1.")))
    ] = 1,
    seconds: Annotated[
        float | None, typer.Option(help=words(Text("The time for each position. By default, 0.1.")))
    ] = None,
    iterations: Iterations = None,
    as_json: Json = False,
) -> None:
    records = records_in(file)
    if game > len(records):
        refusal = Text("Pick a game with --game, from 1 to {count}.", count=len(records))
        raise LudotecaError("bad_game_number", refusal)
    record, found = records[game - 1], []
    seconds = analysis.USUAL_SECONDS if seconds is None and iterations is None else seconds
    with progress_bar() as progress:
        for review in analysis.reviews(
            record.state(0), [*map(str, record.actions)], seconds, iterations
        ):
            found.append(review)
            progress(len(found), len(record.actions))
    last = found[-1].after if found else analysis.judge(record.state(), seconds, iterations)
    if as_json:
        say_json({"game": record.game.id, "actions": [*map(asdict, found)], "final": asdict(last)})
        return
    _show(record, found, last)
    if len(records) > 1:
        say(Text("Pick a game with --game, from 1 to {count}.", count=len(records)))


def _bar(value: float) -> str:
    length = round(_HALF_BAR * abs(value))
    return f"{'#' * length * (value < 0):>{_HALF_BAR}}|{'#' * length * (value > 0):<{_HALF_BAR}}"


def _show(record: Record, found: list[Review], last: Judgement) -> None:
    game, side = record.game, record.game.rulebook.side
    rows: list[list[Text | str | None]] = []
    for number, review in enumerate(found, 1):
        proof = analysis.in_words(game, review.after) if review.after.proof else None
        notes = joined([*filter(None, (analysis.fault_in_words(game, review), proof))], " ")
        rows.append(
            [str(number), side(review.seat), review.played, _bar(review.after.value), notes]
        )
    graph = f"{words(side(1)):>{_HALF_BAR}}|{words(side(0))}"
    if rows:
        say_table(["", "", Text("Moves"), graph, ""], rows)
    say("\n" + game.picture().text(record.state(), translator(), record.declared))
    if last.best:
        say(joined([analysis.in_words(game, last), Text("Best: {action}", action=last.best)], " "))
