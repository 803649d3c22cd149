from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.console import say, say_json, translator, words
from ludoteca.cli.files import records_in, require_new, save_diagram, save_records
from ludoteca.cli.shared import Flip, Json
from ludoteca.core.errors import LudotecaError
from ludoteca.core.state import OVER, State
from ludoteca.core.text import Plural, Text
from ludoteca.records import Record
from ludoteca.sheets.diagrams import MEDIA_TYPES

HELP = Text("Check a record, and show its final position and result.")


def command(
    file: Annotated[
        str, typer.Argument(help=words(Text("A file of one game or many. - is standard input.")))
    ],
    game: Annotated[
        int | None, typer.Option(min=1, help=words(Text("Only this game of the file, from 1.")))
    ] = None,
    at: Annotated[
        int | None, typer.Option(min=0, help=words(Text("Stop after this many actions.")))
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            help=words(Text("Save a diagram (.svg, .png), OGN (.ogn) or a clean record."))
        ),
    ] = None,
    flip: Flip = False,
    as_json: Json = False,
) -> None:
    records = records_in(file)
    if out and out.resolve() == Path(file).resolve():
        require_new(out)
    wants_diagram = out is not None and out.suffix.lower()[1:] in MEDIA_TYPES
    if (game or 1) > len(records) or (wants_diagram and game is None and len(records) > 1):
        raise LudotecaError(
            "bad_game_number",
            Text("Pick a game with --game, from 1 to {count}.", count=len(records)),
        )
    if game:
        records = [records[game - 1]]
    if at is not None:
        records = [record.cut(at) for record in records]
    if out and wants_diagram:
        save_diagram(out, records[0].state(), flip)
    elif out:
        save_records(out, records)
    if as_json:
        say_json([_as_data(record) for record in records])
    else:
        for number, record in enumerate(records, game or 1):
            _show(number, record)


def _position(state: State) -> str | None:
    try:
        return state.position()
    except LudotecaError:
        return None


def _as_data(record: Record) -> dict[str, object]:
    state = record.state()
    outcome = state.outcome() or record.declared
    return {
        "game": record.game.id,
        "options": record.game.options,
        "tags": record.tags,
        "actions": record.actions,
        "position": _position(state),
        "player": OVER if outcome else state.player,
        "view": state.view(None),
        "outcome": asdict(outcome) if outcome else None,
    }


def _show(number: int, record: Record) -> None:
    state, book = record.state(), record.game.rulebook
    length = Plural("{count} action", "{count} actions", len(record.actions))
    say(f"{number}. {words(book.name)} ({record.game.spelled_options()}), {words(length)}\n")
    say(record.game.picture().text(state, translator(), record.declared))
    if position := _position(state):
        say(Text("Position: {position}", position=position))
    say()
