from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.console import words
from ludoteca.cli.files import save_diagram
from ludoteca.cli.shared import Flip, GameId, Options, Position, Rules, load_game
from ludoteca.core.text import Text

HELP = Text("Save a position as a picture.")


def command(
    game_id: GameId,
    out: Annotated[Path, typer.Option(help=words(Text("The file: .svg or .png.")))],
    position: Position = None,
    flip: Flip = False,
    rules: Rules = None,
    options: Options = None,
) -> None:
    save_diagram(out, load_game(game_id, rules, options).new_state(position), flip)
