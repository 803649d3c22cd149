from typing import Annotated

import typer

from ludoteca.cli.console import say_json, say_table, words
from ludoteca.cli.shared import GameId, Json, Options, Position, Rules, load_game
from ludoteca.core.text import Text
from ludoteca.engine.perft import perft

HELP = Text("Count the positions reached after 1, 2, 3... actions.")
_DEEPEST = 64


def command(
    game_id: GameId,
    depth: Annotated[
        int, typer.Argument(min=1, max=_DEEPEST, help=words(Text("How many actions ahead.")))
    ],
    rules: Rules = None,
    options: Options = None,
    position: Position = None,
    as_json: Json = False,
) -> None:
    game = load_game(game_id, rules, options)
    counts = perft(game.new_state(position), depth)
    if as_json:
        say_json({"game": game.id, "options": game.options, "counts": counts})
    else:
        rows = [(str(ply), str(total)) for ply, total in enumerate(counts, 1)]
        say_table([Text("Depth"), Text("Positions")], rows)
