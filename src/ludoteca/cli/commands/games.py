from ludoteca.cli.console import say_json, say_table
from ludoteca.cli.shared import Json
from ludoteca.core.text import Text
from ludoteca.games import game_ids, load

HELP = Text("List the games.")


def command(as_json: Json = False) -> None:
    games = [load(game_id) for game_id in game_ids()]
    if as_json:
        say_json(
            [
                {
                    "id": game.id,
                    "name": game.rulebook.name,
                    "summary": game.rulebook.summary,
                    "seats": game.seats,
                    "version": game.version,
                    "options": game.options,
                    "presets": list(game.presets),
                }
                for game in games
            ]
        )
    else:
        rows = [(game.id, game.rulebook.name, game.rulebook.summary) for game in games]
        say_table(["id", Text("Game"), ""], rows)
