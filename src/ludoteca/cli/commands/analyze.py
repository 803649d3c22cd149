from dataclasses import asdict
from typing import Annotated

import typer

from ludoteca.bots import analysis
from ludoteca.bots.analysis import Judgement, Review, ScoredLine
from ludoteca.cli.console import progress_bar, say, say_json, say_table, translator, words
from ludoteca.cli.files import records_in
from ludoteca.cli.reviews import show_review
from ludoteca.cli.shared import Iterations, Json, Options, Rules, load_game
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.parts import learned_of
from ludoteca.core.state import State
from ludoteca.core.text import Text, joined, percent
from ludoteca.records import Record

HELP = Text("Analyse a board game or a position, or review a match of Truco.")

_HALF_BAR = 10


def command(
    file: Annotated[
        str,
        typer.Argument(
            help=words(Text("A file of records, or - for standard input. With --position, a game."))
        ),
    ],
    game: Annotated[
        int, typer.Option(min=1, help=words(Text("Only this game of the file, from 1.")))
    ] = 1,
    position: Annotated[
        str | None, typer.Option(help=words(Text("Analyse this position, or: start")))
    ] = None,
    lines: Annotated[
        int | None, typer.Option(min=1, help=words(Text("How many of the best lines to show.")))
    ] = None,
    seat: Annotated[
        int, typer.Option(help=words(Text("In Truco: the seat to review, from 0.")))
    ] = 0,
    seconds: Annotated[
        float | None,
        typer.Option(help=words(Text("The time for each position: 0.1 in a game, and 1 alone."))),
    ] = None,
    iterations: Iterations = None,
    rules: Rules = None,
    options: Options = None,
    as_json: Json = False,
) -> None:
    if position is not None:
        state = load_game(file, rules, options).new_state(None if position == "start" else position)
        _show_position(state, analysis.analyze(state, seconds, iterations, lines or 1), as_json)
        return
    if rules or options:
        refusal = Text("A record has its own rules. --rules and -o go with --position.")
        raise LudotecaError("bad_option", refusal)
    records = records_in(file)
    if game > len(records):
        refusal = Text("Pick a game with --game, from 1 to {count}.", count=len(records))
        raise LudotecaError("bad_game_number", refusal)
    record, found = records[game - 1], []
    if learned_of(record.game).reviewer():
        show_review(record, seat, seconds, iterations, as_json)
        return
    seconds = analysis.USUAL_SECONDS if seconds is None and iterations is None else seconds
    with progress_bar() as progress:
        for review in analysis.reviews(
            record.state(0), [*map(str, record.actions)], seconds, iterations
        ):
            found.append(review)
            progress(len(found), len(record.actions))
    last = found[-1].after if found else analysis.judge(record.state(), seconds, iterations)
    best = analysis.analyze(record.state(), seconds, iterations, lines) if lines else []
    accuracies = [analysis.accuracy_of(found, seat) for seat in range(2)]
    if as_json:
        reviews = {"actions": [*map(asdict, found)], "final": asdict(last), "accuracy": accuracies}
        say_json({"game": record.game.id, **reviews, "lines": [*map(asdict, best)]})
        return
    _show(record, found, last)
    _show_lines(record.game, best)
    for seat, accuracy in enumerate(accuracies):
        if accuracy is not None:
            side = record.game.rulebook.side(seat)
            say(Text("Accuracy of {side}: {share}", side=side, share=percent(accuracy)))
    if len(records) > 1:
        say(Text("Pick a game with --game, from 1 to {count}.", count=len(records)))


def _show_lines(game: Game, lines: list[ScoredLine]) -> None:
    def value(line: ScoredLine) -> Text | str:
        if not line.proof:
            return f"{line.value:+.3f}"
        return analysis.in_words(game, Judgement((-1) ** line.proof.winner, proof=line.proof))

    if lines:
        rows = [[value(line), str(line.depth), " ".join(line.actions)] for line in lines]
        say_table([Text("Value"), Text("Depth"), Text("Moves")], rows)


def _show_position(state: State, lines: list[ScoredLine], as_json: bool) -> None:
    if as_json:
        found = [*map(asdict, lines)]
        say_json({"game": state.game.id, "position": state.position(), "lines": found})
    else:
        say(state.game.picture().text(state, translator()) + "\n")
        _show_lines(state.game, lines)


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
