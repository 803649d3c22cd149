"""Truco on paper: the deck, and a sheet with the order of the cards and the score."""

from __future__ import annotations

from collections.abc import Sequence

from ludoteca.core.text import Text
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.paper import (
    CARD,
    Block,
    Cards,
    Cell,
    Columns,
    Drawing,
    Figure,
    Kit,
    Label,
    Page,
    Table,
    placed,
)
from ludoteca.games.common.view.die_art import box
from ludoteca.games.truco import words
from ludoteca.games.truco.game import Truco
from ludoteca.games.truco.rules import cards
from ludoteca.games.truco.rules.cards import NAMES, PICA_FUMO, RANKS, ZAP
from ludoteca.games.truco.view.art import PAINTS
from ludoteca.presentation.svg import element
from ludoteca.primitives.bits import members

_JOKER = "3½"
_CORNERS = [(x, y) for x in (-10, 10) for y in (-24, 24)]
_SIDES = [(-10, 0), (10, 0)]
_PIPS = {
    "2": [(0, -24), (0, 24)],
    "3": [(0, -24), (0, 0), (0, 24)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": [*_CORNERS, *_SIDES],
    "7": [*_CORNERS, *_SIDES, (0, -12)],
}
_HEAD = "M-6-6v5a6 7 0 0 0 12 0v-5M-2.5-2v.4M2.5-2v.4M-1.6 3q1.6 1 3.2 0"
_SHOULDERS = "M-15 30V17q0-7 10-9l5 5 5-5q10 2 10 9v13"
_DRESS = {
    "K": "M-7-6l-2-13 5 6 4-9 4 9 5-6-2 13ZM-7.4-8.5H7.4"
    "M-6 0q0 9 6 13 6-4 6-13M-4 2q2-3 4-1 2-2 4 1",
    "Q": "M-7-6l-1-7q3 3 4.5-1 2 2 3.5-4 1.5 6 3.5 4 1.5 4 4.5 1l-1 7Z"
    "M-7-6q-5 9-3 15M7-6q5 9 3 15M0-20v.1M-8-15v.1M8-15v.1",
    "J": "M-8-6q-3-8 6-8 11 0 11 8ZM2-14q2-8 10-8-1 7-10 8M-6-6q-4 5-2 8h2M6-6q4 5 2 8H6",
    "X": "M-7-6q0-8-6-5 2-8 9-1 0-7 4-10 4 3 4 10 7-7 9 1-6-3-6 5Z"
    "M-13-9.5v.1M13-9.5v.1M0-23v.1M-10 10l2 7 4-4 4 6 4-6 4 4 2-7",
}


def _suit(suit: str, size: float) -> str:
    """The red suits are hollow, and the black ones solid."""
    fill = art.WHITE if suit in "dh" else art.BLACK
    shape = element("use", href=f"#suit-{suit}", fill=fill, stroke_width=20 / size + 3)
    return placed(shape, 0, 0, size / 100)


def _with_suits(drawn: str) -> str:
    return element("defs", art.in_greys(PAINTS)) + drawn


def _face(name: str, manilha: Text | None) -> Drawing:
    rank, suit = name[0], name[1]
    is_joker = rank not in RANKS
    if rank in _DRESS:
        badge = "" if is_joker else placed(_suit(suit, 10), 0, 22)
        middle = box(34, 60, rx=2) + art.path(_HEAD + _SHOULDERS + _DRESS[rank], 0.6) + badge
    elif rank in _PIPS:
        middle = "".join(placed(_suit(suit, 12), x, y, turn=180 * (y > 0)) for x, y in _PIPS[rank])
    else:
        middle = _suit(suit, 20) + art.circle(15, 0.3)
    index = "" if is_joker else placed(_suit(suit, 5.5), -22, -28.5)
    labels = [
        Label(
            _JOKER if is_joker else rank,
            way * (2 * is_joker - 22),
            -36.5 * way,
            22,
            bold=True,
            turn=turn,
        )
        for way, turn in ((1, 0), (-1, 180))
    ]
    if manilha:
        labels += [Label(manilha, 0, y, 12, bold=True, turn=180 * (y > 0)) for y in (-36.5, 36.5)]
    return Drawing(*CARD, _with_suits(middle + index + placed(index, 0, 0, turn=180)), labels)


def _ladder(steps: Sequence[tuple[str, str, Text | None]]) -> Drawing:
    """Small cards in a row, each a rank, a suit and a name. Any of the three may be missing."""
    pitch = min(30 if steps[0][2] else 17, 188 / len(steps))
    parts = []
    for place, (rank, suit, name) in enumerate(steps):
        pip = placed(_suit(suit, 7), 0, 4 if rank else 0) if suit else ""
        labels = [Label(rank, 0, -4.5 if suit else 0, 18, bold=True)]
        labels += [Label(name, 0, 13.5, 11)] if name else []
        card = Drawing(0, 0, box(14, 20, rx=1.5) + pip, labels)
        parts.append(card.at(pitch * (place - (len(steps) - 1) / 2), -3 if name else 0))
    ladder = Drawing(188, 28 if steps[0][2] else 21).plus(*parts)
    return Drawing(ladder.width, ladder.height, _with_suits(ladder.art), ladder.labels)


def _manilhas(strengths: Sequence[int]) -> dict[str, Text]:
    """From the weakest to the strongest."""
    return {
        NAMES[strengths.index(strength)]: words.MANILHAS[ZAP - strength]
        for strength in range(PICA_FUMO, ZAP + 1)
    }


def _after(vira: int) -> dict[str, Text]:
    return _manilhas(list(cards.strengths_after(vira)))


def _crib(game: Truco, deck: Sequence[int], fixed: dict[str, Text]) -> list[Block]:
    ranks = {NAMES[card][0] if card < cards.FIRST_JOKER else _JOKER: card for card in deck}
    best = [
        (card[0] if fixed else "", card[1], name) for card, name in (fixed or _after(0)).items()
    ]
    blocks: list[Block] = [
        Figure(
            Text("The cards, from weakest to strongest"), _ladder([(r, "", None) for r in ranks])
        ),
        Figure(Text("The manilhas, from weakest to strongest"), _ladder(best)),
    ]
    if not fixed:
        following = [next(iter(_after(card)))[0] for card in ranks.values()]
        caption = Text("Each vira, and the manilhas that it makes")
        shares = [2, *[1] * len(ranks)]
        blocks.append(Table(caption, ["Vira", *ranks], [["Manilhas", *following]], shares, 9))
    stakes: list[list[Cell]] = [
        [words.ASKS[stake] if step else Text("With no ask"), str(stake)]
        for step, stake in enumerate(game.stakes)
    ]
    worth = Table(Text("What a hand is worth"), [], stakes, [3, 1])
    signals = Table(Text("Signal to partner"), [], list(words.SIGNALS.values()), [1, 1.5])
    return [*blocks, Columns([[worth], [signals] if game.seats > 2 else []])]


def _score(game: Truco) -> Table:
    step, goal = game.stakes[0], game.stakes[-1]
    points = [str(score) for score in range(0, goal + 1, step)]
    rows: list[list[Cell]] = [[team, *[""] * len(points)] for team in (Text("Us"), Text("Them"))]
    caption = Text("The score: move a bean along each row")
    return Table(caption, ["", *points], rows, [len(points) / 8, *[1] * len(points)], 15)


def kit(game: Truco) -> Kit:
    deck = members(game.start().hand.deck)
    fixed = _manilhas(list(cards.MINEIRO)) if game.options["mineiro"] else {}
    faces = [_face(NAMES[card], fixed.get(NAMES[card])) for card in deck]
    return Kit(
        [
            Page(Text("Keep this on the table"), None, [*_crib(game, deck, fixed), _score(game)]),
            Cards(Text("The cards"), faces),
        ],
        Text(
            "A sheet for the table, and the cards. Print them on thick paper, or glue them to "
            "card, so that they do not show through."
        ),
    )
