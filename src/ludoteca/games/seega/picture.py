"""Seega as it is shown: squares of faience set in ebony, the centre marked with a star."""

from __future__ import annotations

from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.common.view.board_art import Look, Plan
from ludoteca.games.common.view.materials import wood
from ludoteca.games.common.view.picture import MOVING, PLACING, PiecesPicture
from ludoteca.games.common.view.stones import diamond_stone, pebble, sheen, star
from ludoteca.presentation.svg import element, gradient

_GILT = "#ecd08a"


def _inlay(plan: Plan) -> str:
    tiles = [
        element("rect", x=spot.x - 47, y=spot.y - 47, width=94, height=94, rx=5)
        for spot in plan.points.values()
    ]
    centre = plan.points["c3"]
    rosette = star(8, 36, 15, fill=_GILT, stroke="#1d4a4c", stroke_width=1.5)
    glaze = gradient("faience", (0, "#62aeb4"), (1, "#3c858f"), x2=1, y2=1)
    return (
        wood(plan.width, plan.height, "#5c4330", "#35241a", corner=18)
        + element("defs", glaze)
        + element("g", *tiles, fill="url(#faience)", stroke=_GILT, stroke_width=2)
        + element("g", rosette, transform=f"translate({centre.x} {centre.y})")
    )


class SeegaPicture(PiecesPicture):
    cover_length = 16
    look = Look(
        surface=_inlay,
        ink=_GILT,
        tray=_GILT,
        tray_opacity=0.3,
        pieces={"light": pebble("lime", "#8f8060"), "dark": diamond_stone("jasper", "#f0c9a0")},
        paints=sheen("lime", "#ffffff", "#f6eed8", "#c9ba94")
        + sheen("jasper", "#a8503a", "#64200f", "#330d05"),
    )

    def phase(self, state: State) -> Text:
        return PLACING if any(state.view(None)["hands"]) else MOVING

    def prompt(self, state: State) -> Text:
        hand = state.view(None)["hands"][state.player]
        if hand:
            return Text("Place your second piece.") if hand % 2 else Text("Place two pieces.")
        if state.legal_actions() == [self.moves.word]:
            return Text("You have no move, so you must pass.")
        return Text("Move a piece.")
