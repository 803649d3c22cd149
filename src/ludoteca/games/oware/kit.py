"""Oware on paper, with pits large enough for dried beans."""

from __future__ import annotations

from ludoteca.core.text import Text
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.paper import Board, Cutouts, Drawing, Kit, Label, Page, placed
from ludoteca.games.common.view.die_art import box
from ludoteca.games.oware.game import Oware
from ludoteca.games.oware.rules import PIT_NAMES, SEEDS
from ludoteca.presentation.svg import element

PIT = (40.5, 48)

_ROW = len(PIT_NAMES) // 2
_PITCH, _WIDTH, _HEIGHT = 42.5, 257, 167
_PIT_Y, _NAME_Y, _STORE_Y = 26, 54, 71
_ARROW = "M0 0h13m-2.5-1.5 2.5 1.5-2.5 1.5"


def _seed(length: float) -> str:
    bean = element("ellipse", rx=0.5, ry=0.36, stroke_width=0.4 / length, fill=art.WHITE)
    return placed(bean + art.path("M-.2.1q.2.12.4 0", 0.3 / length), 0, 0, length, -30)


def _centre(pit: int) -> tuple[float, float]:
    """North's row is South's, turned half way round."""
    facing = 1 if pit < _ROW else -1
    return facing * _PITCH * (pit % _ROW - (_ROW - 1) / 2), facing * _PIT_Y


def _board(game: Oware) -> Drawing:
    pit = box(*PIT, rx=PIT[0] / 2, stroke_width=0.8)
    pit += box(PIT[0] - 3, PIT[1] - 3, rx=PIT[0] / 2 - 1.5, stroke_width=0.2)
    half = placed(box(_WIDTH - 2, 24, rx=12, stroke_width=0.8), 0, _STORE_Y)
    for place in range(_ROW):
        x, y = _centre(place)
        half += placed(pit, x, y)
        if place:
            half += placed(art.path(_ARROW, 0.4), x - _PITCH / 2 - 6.5, _NAME_Y)
    labels = []
    for seat, facing in enumerate((1, -1)):
        store = Text("Captured seeds: {side}", side=game.rulebook.side(seat))
        labels.append(Label(store, 0, facing * _STORE_Y, 14, faint=True, turn=180 * seat))
        labels += [
            Label(PIT_NAMES[at], _centre(at)[0], facing * _NAME_Y, 13, bold=True, turn=180 * seat)
            for at in range(seat * _ROW, (seat + 1) * _ROW)
        ]
    return Drawing(_WIDTH, _HEIGHT, half + placed(half, 0, 0, turn=180), labels)


def _diagram(game: Oware) -> Drawing:
    parts, labels = [], []
    for pit, seeds in enumerate(game.new_state().view(None)["pits"]):
        x, y = _centre(pit)
        heap = "".join(
            placed(placed(_seed(5), 3.9, 0), 0, 0, turn=45 + 360 * seed / seeds)
            for seed in range(seeds)
        )
        parts.append(placed(art.circle(9, 0.5) + heap, 0.47 * x, 0.385 * y))
        labels.append(Label(PIT_NAMES[pit], 0.47 * x, 0.87 * y, faint=True))
    for seat, facing in enumerate((1, -1)):
        labels.append(Label(game.rulebook.side(seat), -70, 10 * facing, 11, bold=True))
    return Drawing(160, 50, "".join(parts), labels)


def kit(game: Oware) -> Kit:
    seed = Drawing(20, 20, _seed(15))
    seeds = Cutouts(art.with_spares(Text("Seeds to sow"), SEEDS), [seed] * (SEEDS + art.SPARES))
    return Kit(
        [Board(art.BOARD, _board(game)), Page(art.PIECES, art.CUT_OUT, [seeds])],
        Text("The board, and seeds to cut out. {count} dried beans are better.", count=SEEDS),
        art.at_the_start(_diagram(game), game.rulebook.side(0)),
        art.CREDIT,
    )
