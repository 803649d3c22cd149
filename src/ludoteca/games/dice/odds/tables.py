"""Each dice game's tables of odds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ludoteca.core.text import Text, joined
from ludoteca.games.dice import wagers, words
from ludoteca.games.dice.chances import chances_of, on_next_throw
from ludoteca.games.dice.odds.calculator import require_dice
from ludoteca.games.dice.terms import HEAVY_DOUBLES
from ludoteca.games.dice.throws import BY_NAME, EVENTS


@dataclass(frozen=True)
class Figure:
    id: str
    exact: Fraction
    table: Text
    event: Text


def _in_three_parts(wager: wagers.Wager, table: Text) -> Iterator[Figure]:
    first, total = on_next_throw(wager), chances_of(wager)
    for name, who, at_once, in_all in (
        ("bank_wins", Text("The bank wins"), first.win, total.win),
        ("bank_loses", Text("The bank loses"), first.lose, total.lose),
    ):
        yield Figure(f"{name}_first", at_once, table, Text("{what} on the first throw", what=who))
        yield Figure(f"{name}_later", in_all - at_once, table, Text("{what} later", what=who))
        yield Figure(name, in_all, table, Text("{what}, in all", what=who))


def _crepe() -> Iterator[Figure]:
    yield from _in_three_parts(
        wagers.CrepeBank(), Text("Main bet, Aposta Seca and Vale a Primeira")
    )
    for point in wagers.POINTS:
        chance, event = chances_of(wagers.CrepeBank(point)), Text("{point} before a 7", point=point)
        yield Figure(f"ponto_{point}", chance.win, words.KINDS["ponto"], event)
    for name in HEAVY_DOUBLES:
        chance = chances_of(wagers.BarraPesada(BY_NAME[name]))
        yield Figure(f"barra_{name}", chance.win, words.KINDS["barra"], joined([name]))
    events = {
        "face 1": Text("A given face, on either die"),
        "faces 1 2": Text("One of two given faces"),
        "odd": Text("At least one odd die"),
        "even": Text("At least one even die"),
        "1-1": Text("A given double"),
        "2-1": Text("A given pair of different faces"),
        "double": Text("Any double"),
        **{f"total {total}": Text("Total {total}", total=total) for total in range(2, 13)},
    }
    for name, event in events.items():
        chance = chances_of(wagers.NextThrow(EVENTS[name]))
        table = Text("The next throw's total") if name.startswith("total") else words.KINDS["next"]
        yield Figure(f"next_{name.replace(' ', '_')}", chance.win, table, event)


def _civis() -> Iterator[Figure]:
    table, bank = Text("Against one bettor"), chances_of(wagers.CivisBank())
    yield from _in_three_parts(wagers.CivisBank(), table)
    yield Figure("tie", bank.tie, table, Text("The stakes are returned"))
    yield Figure("edge", bank.gain(1, 1), table, Text("The banker's edge"))
    for category, ladder in enumerate(wagers.LADDERS):
        table = Text("The bettor's chance to beat: {ladder}", ladder=words.CATEGORIES[category])
        for throws in ladder[1:-1]:
            throw = max(throws)
            event = Text("{clause} ({bet})", clause=words.rank_of(throw), bet=throw.name)
            yield Figure(
                f"beat_{throw.name}", chances_of(wagers.CivisBank(throw)).lose, table, event
            )


def _barbudi() -> Iterator[Figure]:
    table, shooter = words.KINDS["main"], chances_of(wagers.BarbudiShooter())
    yield Figure("shooter_wins", shooter.win, table, Text("The shooter wins"))
    yield Figure("bank_wins", shooter.lose, table, Text("The bank wins"))
    table, throw = Text("Each throw"), on_next_throw(wagers.BarbudiShooter())
    yield Figure("throw_wins", throw.win, table, Text("Wins for the thrower"))
    yield Figure("throw_loses", throw.lose, table, Text("Loses for the thrower"))
    yield Figure("throw_passes", 1 - throw.win - throw.lose, table, Text("Passes the dice"))


def figures(game_id: str) -> list[Figure]:
    require_dice(game_id)
    return list({"crepe": _crepe, "civis": _civis, "barbudi": _barbudi}[game_id]())
