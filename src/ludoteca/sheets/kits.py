"""A game's kit as a PDF: its rules on one page, and then all that it takes to play."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby

from ludoteca import odds
from ludoteca.core.game import Game
from ludoteca.core.text import ENGLISH, Text, Translator, joined, percent
from ludoteca.games.common.paper import Cell, Drawing, Kit, Page, Table
from ludoteca.games.common.view.die_art import box
from ludoteca.games.dice.odds.calculator import NAMED_BETS
from ludoteca.lab.inputs import one_of
from ludoteca.presentation.handbook import handbook_of
from ludoteca.presentation.svg import element
from ludoteca.sheets.kit_pages import SIZES, as_data, sheets_of
from ludoteca.sheets.typesetting import typeset

_BAR = 50
_FEW_FIGURES = 6
"""So few share a sheet with the chart of the throws."""


def kit_of(game: Game) -> Kit:
    """From the `kit.py` in the game's folder, or else in that of the nearest base class."""
    for kind in type(game).__mro__:
        folder = kind.__module__.rpartition(".")[0]
        if folder.startswith("ludoteca.games.") and find_spec(f"{folder}.kit"):
            kit: Kit = import_module(f"{folder}.kit").kit(game)
            return _with_odds(game, kit) if game.id in NAMED_BETS else kit
    return Kit()


def kit_pdf(game: Game, paper: str = "a4", translator: Translator = ENGLISH) -> bytes:
    return typeset_kit(game, kit_of(game), paper, translator)


def typeset_kit(game: Game, kit: Kit, paper: str, translator: Translator) -> bytes:
    book, size = game.rulebook, SIZES[one_of("paper", paper, SIZES)]
    data = {
        "language": Text("en"),
        "size": size,
        "name": book.name,
        "origin": book.origin,
        "summary": book.summary,
        "choices": list(_choices(game)),
        "rules": list(handbook_of(game).rules),
        "rulings": book.rulings,
        "glossary": book.glossary,
        "set_up": kit.set_up and as_data(kit.set_up),
        "contents": kit.contents,
        "credit": kit.credit,
        "words": {
            "rules": Text("How to play"),
            "rulings": Text("Where the rules are silent, we decide"),
            "glossary": Text("Glossary"),
            "contents": Text("In this kit"),
        },
        "sheets": [sheet for part in kit.parts for sheet in sheets_of(part, size)],
    }
    return typeset("kits.typ", data, paper, translator)


def _choices(game: Game) -> Iterator[Text]:
    """The options that are not as usual, so that two kits can be told apart."""
    for option in game.declared_options:
        if (value := game.options[option.name]) != option.default:
            yield (
                option.label
                if value is True
                else joined([option.label, option.in_words(value)], ": ")
            )


def _bar(chance: Fraction) -> Drawing:
    share = element(
        "rect", x=-_BAR / 2, y=-1.2, width=_BAR * float(chance), height=2.4, fill="#999"
    )
    return Drawing(
        _BAR + 1, 2.7, element("g", share, stroke="none") + box(_BAR, 2.4, stroke_width=0.2)
    )


def _with_odds(game: Game, kit: Kit) -> Kit:
    """A game's folder may not import `odds`, so its tables are added here."""
    figures, tables = odds.figures(game.id), []
    for _, group in groupby(figures, lambda figure: str(figure.table)):
        alike = list(group)
        rows: list[list[Cell]] = [
            [f.event, str(f.exact), percent(f.exact), _bar(f.exact)] for f in alike
        ]
        tables.append(Table(alike[0].table, [], rows, [90, 25, 20, _BAR + 5]))
    title = Text("The odds in {game}", game=game.rulebook.name)
    page = Page(title, Text("Worked out exactly, from the rules that settle the bets."), tables)
    chart, *rest = kit.parts
    if len(figures) <= _FEW_FIGURES and isinstance(chart, Page):
        return replace(kit, parts=[replace(page, blocks=[*tables, *chart.blocks]), *rest])
    return replace(kit, parts=[page, *kit.parts])
