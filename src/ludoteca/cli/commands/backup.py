from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.console import say, words
from ludoteca.cli.files import require_new
from ludoteca.cli.shared import Database, existing_database
from ludoteca.core.text import Text

HELP = Text("Copy the database to a file, even while the server runs.")


def command(
    file: Annotated[Path, typer.Argument(help=words(Text("The new file.")))],
    database: Database = None,
) -> None:
    from ludoteca.storage.upkeep import back_up

    require_new(file)
    back_up(existing_database(database).url, file)
    say(Text("Saved {file}", file=file))
