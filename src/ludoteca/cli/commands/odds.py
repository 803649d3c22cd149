from fractions import Fraction
from itertools import groupby
from typing import Annotated, Any

import typer

from ludoteca import odds
from ludoteca.cli.console import say, say_json, say_table, words
from ludoteca.cli.shared import GameId, Json
from ludoteca.core.text import Text, percent
from ludoteca.games.dice.odds.calculator import NAMED_BETS, read_bet, require_dice
from ludoteca.games.dice.words import CHIPS_ONLY, bet_in_words
from ludoteca.games.names import game_named

HELP = Text("Give a dice game's exact odds, or work out and simulate a bet.")


def command(
    game_id: GameId,
    bet: Annotated[
        str | None,
        typer.Option(help=words(Text('One bet, such as "next 7 or 11" or "race 6 before 7".'))),
    ] = None,
    simulate: Annotated[
        int | None,
        typer.Option(metavar="ROUNDS", help=words(Text("Also play the bet this many times."))),
    ] = None,
    seed: Annotated[int | None, typer.Option(help=words(Text("A seed for the dice.")))] = None,
    as_json: Json = False,
) -> None:
    game = game_named(game_id)[0].id
    require_dice(game)
    if bet is None and simulate is None:
        _tables(game, as_json)
    else:
        _one_bet(game, NAMED_BETS[game][0].name if bet is None else bet, simulate, seed, as_json)


def _share(exact: Fraction) -> dict[str, Any]:
    return {"exact": str(exact), "percent": round(float(100 * exact), 4)}


def _tables(game: str, as_json: bool) -> None:
    figures = odds.figures(game)
    if as_json:
        say_json({"game": game, "figures": [{**vars(f), **_share(f.exact)} for f in figures]})
        return
    for title, rows in groupby(figures, lambda figure: words(figure.table)):
        cells = [(row.event, str(row.exact), percent(row.exact)) for row in rows]
        say_table([title, Text("Exact"), Text("Percent")], cells)
        say()
    say(CHIPS_ONLY)


def _one_bet(game: str, bet: str, rounds: int | None, seed: int | None, as_json: bool) -> None:
    terms, chances = read_bet(game, bet), odds.chances(game, bet)
    run = None if rounds is None else odds.simulate(game, bet, rounds, seed)
    if as_json:
        shares = {name: _share(exact) for name, exact in chances._asdict().items()}
        report = {"game": game, "bet": terms.name, **shares, "fair_stakes": chances.fair_stakes}
        say_json({**report, "simulation": run and vars(run)})
        return
    results = zip((Text("Wins"), Text("Losses"), Text("Stakes returned")), chances, strict=True)
    cells = [(name, str(exact), percent(exact, 2)) for name, exact in results if exact]
    say_table([bet_in_words(terms), Text("Exact"), Text("Percent")], cells)
    if fair := chances.fair_stakes:
        say(Text("Fair stakes: {mine} against {theirs}.", mine=fair[0], theirs=fair[1]))
    if run:
        decades = [point for point in run.frequency if str(point[0]).rstrip("0") == "1"]
        shown = dict.fromkeys([*decades, run.frequency[-1]])
        say()
        say_table([Text("Rounds"), Text("Wins")], [(str(n), percent(won, 2)) for n, won in shown])
