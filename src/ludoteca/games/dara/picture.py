"""Dara as it is shown: pebbles against crossed sticks, in hollows in the sand."""

from __future__ import annotations

from ludoteca.games.common.view.board_art import Look, Plan
from ludoteca.games.common.view.materials import groove, hollows, slab, speckles
from ludoteca.games.common.view.stones import pebble, sheen, stick
from ludoteca.games.mills.picture import MillsPicture
from ludoteca.presentation.svg import element


def _sand(plan: Plan) -> str:
    return (
        slab(plan.width, plan.height, "#e2bd7f", "#c39455", corner=44)
        + element("g", groove(plan.lines, 5, "#a2733a", "#fbe6b8"), opacity=0.8)
        + hollows(plan.points.values(), 39, "#946630", "#cfa262", "#fbe6b8")
        + speckles(plan.width, plan.height, "#6b4418", "#fff6dc", corner=44)
    )


class DaraPicture(MillsPicture):
    cover_length = 19
    look = Look(
        surface=_sand,
        ink="#4a2e0e",
        pieces={
            "light": pebble("quartz", "#8f8672"),
            "dark": stick(-48, "#3b2312", "#8a6038") + stick(40, "#2b180b", "#8a6038"),
        },
        paints=sheen("quartz", "#ffffff", "#efece2", "#b5ae9c"),
    )
