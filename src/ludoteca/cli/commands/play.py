import random
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.bots import bot
from ludoteca.cli import lab_flags
from ludoteca.cli.console import say, words
from ludoteca.cli.files import require_new, save_records
from ludoteca.cli.shared import GameId, Options, Position, Rules, load_game
from ludoteca.cli.terminal import Terminal
from ludoteca.core.text import Text
from ludoteca.lab.practice import Practice
from ludoteca.lab.shuffles import USUAL_SWAPS
from ludoteca.records import Record
from ludoteca.server.sources import SYSTEM
from ludoteca.session.events import Holder
from ludoteca.session.opening import opening
from ludoteca.session.stream import stamped
from ludoteca.session.table import Table

HELP = Text("Play in the terminal.")


def command(
    game_id: GameId,
    vs: Annotated[
        str,
        typer.Option(
            metavar="LEVEL",
            help=words(Text("random, easy, medium, hard or mcts; or me, for people alone.")),
        ),
    ] = "medium",
    seat: Annotated[int, typer.Option(help=words(Text("Your seat. Seat 0 moves first.")))] = 0,
    seconds: Annotated[
        float, typer.Option(help=words(Text("How long the computer may think.")))
    ] = 1.0,
    seed: Annotated[
        int | None,
        typer.Option(help=words(Text("A seed for the computer's choices, deals and dice."))),
    ] = None,
    referee: Annotated[
        bool,
        typer.Option("--referee", help=words(Text("Throw real dice, and type what comes."))),
    ] = False,
    deal_with: Annotated[
        str | None,
        typer.Option(
            metavar="GENERATOR", help=words(Text('Deal Truco predictably, as by "randu seed=7".'))
        ),
    ] = None,
    method: lab_flags.Method = "draw",
    swaps: lab_flags.Swaps = USUAL_SWAPS,
    rules: Rules = None,
    options: Options = None,
    position: Position = None,
    save: Annotated[
        Path | None, typer.Option(help=words(Text("Write the game's record to this file.")))
    ] = None,
) -> None:
    game = load_game(game_id, rules, options)
    state = game.new_state(position)
    state.view(seat)  # Refuses a seat that the game does not have.
    opponent = None if vs == "me" else bot(vs, seed, seconds)
    adviser = bot("hard", seed, seconds)
    sources = SYSTEM if seed is None else replace(SYSTEM, chance=random.Random(seed))
    practice = Practice(deal_with, method, swaps) if deal_with else None
    holders = [
        Holder(bot=vs) if opponent and other != seat else Holder(token="keyboard")
        for other in range(game.seats)
    ]
    start = Record(game, position=position)
    events = opening(sources, start, holders, None, referee=referee, practice=practice)
    table = Table("", stamped(events, sources.now()), sources)
    if table.opened.practice:
        say(table.opened.practice.warning())
    if save:
        require_new(save)
        save_records(save, [_record_of(table)])  # A wrong path should not wait for the game's end.
    try:
        Terminal(table, opponent, adviser).run()
    finally:
        if save:
            save_records(save, [_record_of(table)])


def _record_of(table: Table) -> Record:
    """With no date and no names, so that one seed always gives one file."""
    return replace(table.record(), tags=table.chance_tags())
