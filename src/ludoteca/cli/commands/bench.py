from typing import Annotated

import typer

from ludoteca.bench.signature import node_count
from ludoteca.bench.speed import Speed, has_openspiel, import_milliseconds, measure
from ludoteca.cli.console import say, say_json, say_table, words
from ludoteca.cli.shared import Json, build_line
from ludoteca.core.build import COMPILED
from ludoteca.core.text import Text
from ludoteca.games import game_class, game_ids, load

HELP = Text("Measure the engine's speed, beside OpenSpiel if it is installed.")

_MEASURES = {
    "simulations": Text("mcts simulations"),
    "games": Text("games from Python"),
    "actions": Text("playout actions"),
    "steps": Text("batched steps"),
    "pettingzoo": Text("PettingZoo steps"),
}


def command(
    games: Annotated[
        list[str] | None, typer.Argument(help=words(Text("The games. By default, all of them.")))
    ] = None,
    seconds: Annotated[
        float, typer.Option(min=0.001, max=60, help=words(Text("The time for each figure.")))
    ] = 0.5,
    as_json: Json = False,
) -> None:
    chosen = [game_class(game_id).id for game_id in games or game_ids()]
    speeds = [measure(game_id, seconds) for game_id in chosen]
    import_time = import_milliseconds()
    nodes = sum(node_count(load(game_id)) for game_id in chosen)
    if as_json:
        results = [{**vars(speed), "ratios": speed.ratios} for speed in speeds]
        say_json({"compiled": COMPILED, "import_ms": import_time, "nodes": nodes, "games": results})
        return
    say(build_line())
    say_table(
        [Text("Game"), Text("Each second"), "Ludoteca", "OpenSpiel", Text("Ratio")],
        [_row(speed, name) for speed in speeds for name in speed.ours],
    )
    say(f"import ludoteca: {import_time:.0f} ms")
    say(Text("Nodes searched: {nodes}", nodes=nodes))
    if not has_openspiel():
        say(Text("To compare with OpenSpiel: pip install open_spiel"))


def _row(speed: Speed, name: str) -> list[Text | str]:
    def figure(rate: float) -> str:
        return f"{rate:11,.0f}".replace(",", " ")

    game = f"{speed.game} ({speed.rules})" if speed.rules else speed.game
    row: list[Text | str] = [game, _MEASURES[name], figure(speed.ours[name])]
    if name in speed.openspiel:
        row += [figure(speed.openspiel[name]), f"{speed.ratios[name]:.1f}x"]
    elif name == "actions" and speed.game != "oware":
        share = f"{speed.share_of_oware:.2f}"
        row += ["", Text("{share} of Oware", share=share)]
    return row
