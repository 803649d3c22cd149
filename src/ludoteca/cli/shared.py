"""Arguments that several commands take."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from ludoteca.cli.console import complain, words
from ludoteca.core.build import COMPILED, VERSION
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.text import Text, quoted
from ludoteca.games.names import game_named

if TYPE_CHECKING:
    from sqlalchemy import Engine

GameId = Annotated[
    str, typer.Argument(metavar="GAME", help=words(Text("A game's id, from: ludoteca games")))
]
Rules = Annotated[
    str | None, typer.Option("--rules", metavar="PRESET", help=words(Text("A preset of options.")))
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "-o", "--option", metavar="NAME=VALUE", help=words(Text("An option. May be repeated."))
    ),
]
Position = Annotated[
    str | None, typer.Option("--position", help=words(Text("Start from this position.")))
]
Flip = Annotated[
    bool, typer.Option("--flip", help=words(Text("Draw the board from the other side.")))
]
Database = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="LUDOTECA_DATABASE",
        help=words(Text("Where games are kept. By default, in your data folder.")),
    ),
]
Iterations = Annotated[
    int | None, typer.Option(help=words(Text("A fixed effort in place of a time. It repeats.")))
]
Processes = Annotated[
    int | None,
    typer.Option(
        "--processes", "--workers", "-j", help=words(Text("By default, one for each core."))
    ),
]
Scheduler = Annotated[str | None, typer.Option(help=words(Text("A Dask scheduler's address.")))]
Paper = Annotated[str, typer.Option("--paper", help=words(Text("a4 or letter.")))]
Json = Annotated[bool, typer.Option("--json", help=words(Text("Write JSON.")))]


def load_game(game_id: str, rules: str | None, options: list[str] | None) -> Game:
    kind, preset = game_named(game_id)
    values = {}
    for option in options or ():
        name, equals, value = option.partition("=")
        if not equals:
            raise LudotecaError(
                "bad_option",
                Text("Write an option as name=value, not {given}.", given=quoted(option)),
            )
        values[name.strip()] = kind.option(name.strip()).parse(value)
    return kind(rules or preset, **values)


@contextmanager
def resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        complain(Text("Stopped. The same command goes on from here."))
        raise typer.Abort from None


def existing_database(address: str | None) -> "Engine":
    from ludoteca.storage.database import connect, locate

    return connect(locate(address), create=False)


def build_line() -> Text:
    if COMPILED:
        return Text("Ludoteca {version} (compiled)", version=VERSION)
    return Text(
        "Ludoteca {version} (interpreted: not compiled, so bots are weaker)", version=VERSION
    )
