"""Morabaraba as it is shown: bottle tops on a slate, marked in chalk."""

from __future__ import annotations

from typing import cast

from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.common.view.board_art import Look, Plan
from ludoteca.games.common.view.marks import ring
from ludoteca.games.common.view.materials import slab, speckles
from ludoteca.games.common.view.stones import shadow, sheen, star
from ludoteca.games.mills.picture import MillsPicture
from ludoteca.games.morabaraba.rules import MorabarabaState
from ludoteca.presentation.svg import element

_CHALK = "#f2efe6"


def _slate(plan: Plan) -> str:
    dots = [element("circle", cx=spot.x, cy=spot.y, r=12) for spot in plan.points.values()]
    return (
        slab(plan.width, plan.height, "#66737b", "#3c464d", corner=26)
        + element("path", d=plan.lines, stroke=_CHALK, stroke_width=9, opacity=0.14)
        + element("path", d=plan.lines, stroke=_CHALK, stroke_width=4.5, opacity=0.85)
        + element("g", *dots, fill=_CHALK)
        + speckles(plan.width, plan.height, "#222a30", "#aab4ba", corner=26)
    )


def _bottle_top(paint: str, rim: str, emblem: str) -> str:
    crimp = star(21, 40, 35.5, fill=rim, stroke=rim, stroke_width=2, stroke_linejoin="round")
    return shadow(39) + crimp + element("circle", r=32, fill=f"url(#{paint})") + emblem


class MorabarabaPicture(MillsPicture):
    cover_length = 19
    look = Look(
        surface=_slate,
        ink=_CHALK,
        pieces={
            "light": _bottle_top("cream", "#cfc9b4", ring(17, "#b08a1e", 5)),
            "dark": _bottle_top("oxblood", "#3f0b0c", star(5, 19, 8, fill="#f6d9c8")),
        },
        paints=sheen("cream", "#ffffff", "#fbf1cf", "#dcc98d")
        + sheen("oxblood", "#c2413a", "#861a1a", "#560f10"),
    )

    def phase(self, state: State) -> Text:
        flying = cast(MorabarabaState, state).can_fly()
        return Text("Flying phase") if flying else super().phase(state)

    def prompt(self, state: State) -> Text:
        if cast(MorabarabaState, state).can_fly() and not state.view(None)["active"]:
            return Text("With three pieces, you may move to any empty point.")
        return super().prompt(state)
