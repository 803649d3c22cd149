"""Alquerque cut into temple sandstone; Fetaix on Moroccan tiles, with a star for each mullah."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.alquerque.rules import AlquerqueState
from ludoteca.games.common.view.board_art import Look, Plan
from ludoteca.games.common.view.materials import groove, hollows, slab, speckles, tiled
from ludoteca.games.common.view.picture import PiecesPicture
from ludoteca.games.common.view.stones import diamond_stone, ringed_stone, sheen, star
from ludoteca.presentation.scene import Mark
from ludoteca.presentation.svg import element

_GLAZE = "#16606b"


def _sandstone(plan: Plan) -> str:
    right, bottom = plan.width, plan.height
    cracks = f"M{right} 96l-26 12-9 20-14 5M6 {bottom - 150}l17 19 4 26 13 12"
    return (
        slab(plan.width, plan.height, "#d4b597", "#a98566", corner=12)
        + element("g", groove(cracks, 1.6, "#6b4c33", "#f5e2cb"), opacity=0.6)
        + groove(plan.lines, 6, "#6b4c33", "#f5e2cb")
        + hollows(plan.points.values(), 15, "#523823", "#86634a", "#f5e2cb")
        + speckles(plan.width, plan.height, "#4d3420", "#fff3e2", corner=12)
    )


def _zellige(plan: Plan) -> str:
    corners = "".join(
        element("g", star(4, 12, 6, fill="#d59a35"), transform=f"translate({x} {y})")
        for x in (0, 44)
        for y in (0, 44)
    )
    rosette = star(8, 18, 13, fill="#f3ead6") + star(8, 10, 7, fill="#1f4f96")
    panel = {"x": 6, "y": 72, "width": plan.width - 12, "height": plan.height - 138}
    knots = [
        element("g", star(8, 14, 10, fill=_GLAZE), transform=f"translate({spot.x} {spot.y})")
        for spot in plan.points.values()
    ]
    tile = corners + element("g", rosette, transform="translate(22 22)")
    return (
        slab(plan.width, plan.height, "#1f7b82", "#124b55", corner=16)
        + element("g", tiled(plan.width, plan.height, 16, 44, tile), opacity=0.4)
        + element("rect", **panel, fill="#efe0bf", stroke="#d59a35", stroke_width=4)
        + element("path", d=plan.lines, stroke=_GLAZE, stroke_width=4)
        + "".join(knots)
    )


def _mullah(stone: str, colour: str, edge: str) -> str:
    """Two pieces, one on the other, under a star."""
    crown = star(8, 27, 17, fill=colour, stroke=edge, stroke_width=1.5)
    crown += element("circle", r=6, fill=edge)
    return element("g", stone, transform="translate(0 4)") + element(
        "g", stone, crown, transform="translate(0 -7)"
    )


class AlquerquePicture(PiecesPicture):
    cover_length = 6
    look = Look(
        surface=_sandstone,
        ink="#3a2514",
        pieces={
            "light": ringed_stone("alabaster", "#94805c"),
            "dark": diamond_stone("lapis", "#e9c866"),
        },
        paints=sheen("alabaster", "#ffffff", "#f7f0e0", "#cfc0a0")
        + sheen("lapis", "#4f6fc0", "#1f3480", "#0d1745"),
    )

    def marks(self, state: State) -> Sequence[Mark]:
        return [Mark("victim", point, over=True) for point in state.view(None)["jumped"]]

    def victims(self, state: State, action: int) -> list[str]:
        return self.grid.names(self.moves.passed[action] & cast(AlquerqueState, state).enemy)

    def prompt(self, state: State) -> Text:
        board = cast(AlquerqueState, state)
        if board.jumped:
            return Text("Go on jumping with the same piece.")
        if board.jumpers():
            return Text("A capture is compulsory: the one that takes the most.")
        return Text("Move a piece.")


_BRASS, _ENAMEL = ringed_stone("brass", "#7a5410"), diamond_stone("enamel", "#cfeee8")


class FetaixPicture(AlquerquePicture):
    cover_length = 19
    look = Look(
        surface=_zellige,
        ink="#0f434b",
        tray="#efe0bf",
        tray_opacity=0.85,
        pieces={
            "light": _BRASS,
            "dark": _ENAMEL,
            "light-crowned": _mullah(_BRASS, "#fffbe9", "#7a2d12"),
            "dark-crowned": _mullah(_ENAMEL, "#f2c451", "#06262b"),
        },
        paints=sheen("brass", "#fff5c9", "#f0c75e", "#b98a26")
        + sheen("enamel", "#2f8088", "#10444d", "#05242a"),
    )
