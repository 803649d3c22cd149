import textwrap
from datetime import datetime
from typing import Annotated

import typer

from ludoteca import lab
from ludoteca.cli import lab_flags as flags
from ludoteca.cli.console import say, say_json, say_table, words
from ludoteca.cli.shared import Json
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, joined, percent
from ludoteca.lab.bias import Measure
from ludoteca.lab.checks import VERDICTS
from ludoteca.lab.decks import deck_of
from ludoteca.lab.generators import RECIPES
from ludoteca.lab.shuffles import USUAL_SWAPS, Shuffle

HELP = Text("Shuffle a deck with a generator, and measure how fair that is.")

_SHADES = " .:-=+*#%@"
"""A fair share is in the middle."""


def _switch(flag: str, meaning: Text) -> object:
    return typer.Option(flag, help=words(meaning))


def command(
    method: flags.Method = "draw",
    deck: Annotated[int, typer.Option(help=words(Text("52, 40 or 42 cards; or 3, 4 or 5.")))] = 52,
    swaps: flags.Swaps = USUAL_SWAPS,
    name: Annotated[
        str | None,
        typer.Option(
            "--generator", help=words(Text("By default system or, with a seed, recipes."))
        ),
    ] = None,
    seed: flags.Seed = None,
    digits: flags.Digits = None,
    padded: flags.Padded = False,
    m: flags.Modulus = None,
    a: flags.Multiplier = None,
    c: flags.Increment = None,
    table: flags.Table = None,
    seed_from: flags.SeedFrom = None,
    steps: Annotated[bool, _switch("--steps", Text("Show each step."))] = False,
    runs: Annotated[
        int | None, typer.Option(help=words(Text("Shuffle this many times, and test the result.")))
    ] = None,
    exact: Annotated[bool, _switch("--exact", Text("The exact chances after swaps."))] = False,
    recover: Annotated[
        str | None,
        typer.Option(
            metavar="CARDS", help=words(Text("Find the clock seed that dealt these first."))
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    if recover is not None:
        return _recover(recover, as_json)
    if exact:
        return _exact(deck, swaps, as_json)
    usual = "system" if seed is None and seed_from is None else "recipes"
    source = flags.chosen_generator(
        name or usual, padded, table, seed_from, seed=seed, digits=digits, m=m, a=a, c=c
    )
    if runs is not None:
        return _measure(lab.measure_shuffle(source, method, deck, swaps, runs), deck, as_json)
    shuffled = lab.shuffle(source, method, deck, swaps)
    if as_json:
        listed = [step._asdict() for step in shuffled.steps] if steps else None
        return say_json({"generator": str(source), "cards": shuffled.cards, "steps": listed})
    return _say_shuffle(shuffled, steps)


def _say_shuffle(shuffled: Shuffle, steps: bool = False) -> None:
    for numbers, one, other in shuffled.steps if steps else ():
        done = (
            Text("take {one}", one=one)
            if other is None
            else Text("swap {one} and {other}", one=one, other=other)
        )
        say(joined([", ".join(map(str, numbers)), done], " -> "))
    say(textwrap.fill(" ".join(shuffled.cards), 78))


def _measure(found: Measure, deck: int, as_json: bool) -> None:
    if as_json:
        return say_json({**vars(found), "uniformity": vars(found.uniformity)})
    say(Text("Each row is a card, and each column a position. Darker is more often."))
    for card, row in zip(deck_of(deck), found.counts, strict=True):
        levels = (round(4.5 * count * len(row) / found.runs) for count in row)
        say(f"{card:>3} |{''.join(_SHADES[min(level, len(_SHADES) - 1)] for level in levels)}|")
    return say(joined([VERDICTS[found.uniformity.verdict], found.uniformity.words], ". "))


def _exact(deck: int, swaps: int, as_json: bool) -> None:
    orders = {" ".join(order): chance for order, chance in lab.exact_swaps(deck, swaps).items()}
    if as_json:
        return say_json({"orders": {order: str(chance) for order, chance in orders.items()}})
    rows = [
        (order, str(p) if p.denominator < 10**12 else "", percent(p, 6))
        for order, p in orders.items()
    ]
    return say_table([Text("Order"), Text("Exact"), Text("Percent")], rows)


def _recover(cards: str, as_json: bool) -> None:
    decks = {seed: lab.shuffle(RECIPES.reseeded(seed)) for seed in lab.seeds.recover_clock(cards)}
    if as_json:
        return say_json(
            {"seeds": [{"seed": seed, "cards": deck.cards} for seed, deck in decks.items()]}
        )
    if not decks:
        raise LudotecaError("not_found", Text("No second of the last day deals those cards."))
    for seed, deck in decks.items():
        moment = f"{datetime.fromtimestamp(seed):%H:%M:%S}"
        say(Text("The seed {seed}, the clock at {moment}, deals:", seed=seed, moment=moment))
        _say_shuffle(deck)
    return None
