from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.console import complain, say, say_json, translator, words
from ludoteca.cli.files import naming, require_new, require_pdf
from ludoteca.cli.shared import GameId, Json, Options, Paper, Rules, load_game
from ludoteca.core.text import Text
from ludoteca.sheets.typesetting import font_warning, unprintable

HELP = Text("Make a kit to print: the rules, the board, and pieces or cards to cut out.")


def command(
    game_id: GameId,
    out: Annotated[Path, typer.Option(help=words(Text("The PDF to write.")))],
    paper: Paper = "a4",
    rules: Rules = None,
    options: Options = None,
    as_json: Json = False,
) -> None:
    from ludoteca.sheets.kits import kit_pdf

    game = load_game(game_id, rules, options)
    require_new(require_pdf(out))
    pdf = kit_pdf(game, paper, translator())
    with naming(out):
        out.write_bytes(pdf)
    typed = (line.strip() for value in game.options.values() for line in str(value).splitlines())
    if boxed := unprintable(line for line in typed if not line.startswith("#")):
        complain(font_warning(boxed))
    if as_json:
        chosen = {"game": game.id, "options": game.spelled_options()}
        say_json({"file": str(out), **chosen, "paper": paper.strip().lower()})
    else:
        say(Text("The kit is in {file}. Print it at actual size, on one side only.", file=out))
