from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.console import progress_bar, say, say_json, words
from ludoteca.cli.files import naming
from ludoteca.cli.shared import GameId, Json, Options, Rules, load_game, resumable
from ludoteca.core.text import Text

HELP = Text("Build a larger endgame table, which the computer then uses.")


def command(
    game_id: GameId,
    size: Annotated[
        int | None,
        typer.Option(
            min=1, help=words(Text("Seeds or pieces in play. By default, the next size."))
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(help=words(Text("The folder. By default, the one that the computer reads."))),
    ] = None,
    rules: Rules = None,
    options: Options = None,
    as_json: Json = False,
) -> None:
    from ludoteca.bots import engine_files
    from ludoteca.training import tables

    game, out = load_game(game_id, rules, options), out or engine_files.own_folder()
    table, path = tables.largest_known(game, out), out / engine_files.file_name(game, "table")
    with resumable(), naming(path, only_files=True), progress_bar() as progress:
        for table in tables.grow(game, table, size or tables.next_size(table), path, progress):  # noqa: B020
            if not as_json:
                say(Text("Size {size} is saved in {file}.", size=table.size, file=path))
    facts = {"size": table.size, "positions": len(table.values)}
    if as_json:
        say_json({"game": game.id, **facts, "file": str(path) if path.exists() else None})
    else:
        say(Text("The table goes up to size {size}, and has {positions} entries.", **facts))
