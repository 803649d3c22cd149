"""Yoté as cowries and seeds in red earth; Choko as calabash and bark on indigo cloth."""

from __future__ import annotations

from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.common.view.board_art import Look, Plan
from ludoteca.games.common.view.marks import ring
from ludoteca.games.common.view.materials import groove, hollows, slab, speckles, tiled
from ludoteca.games.common.view.picture import PiecesPicture
from ludoteca.games.common.view.stones import pebble, ringed_stone, shadow, sheen
from ludoteca.presentation.svg import element

_THREAD = "#dfe6f5"


def _earth(plan: Plan) -> str:
    return (
        slab(plan.width, plan.height, "#bd6a40", "#8e4425", corner=44)
        + element("g", groove(plan.lines, 5, "#74331a", "#e9a678"), opacity=0.8)
        + hollows(plan.points.values(), 40, "#64290f", "#a5562f", "#e9a678")
        + speckles(plan.width, plan.height, "#3f1708", "#f6c7a0", corner=44)
    )


def _cowrie() -> str:
    teeth = "".join(f"M-7 {y}h14" for y in range(-18, 19, 6))
    shell = element(
        "g",
        element(
            "path", d="M0-36C22-34 30 2 24 18 18 40-18 40-24 18-30 2-22-34 0-36", fill="url(#shell)"
        ),
        element("path", d=teeth, stroke="#a58a5c", stroke_width=2, stroke_linecap="round"),
        element("path", d="M0-28Q4 0 0 29Q-4 0 0-28", fill="#4b3418", stroke="#4b3418"),
        transform="rotate(24)",
    )
    return shadow(29) + shell


def _cloth(plan: Plan) -> str:
    weave = element(
        "path", d="M0 2h4M6 0v4M2 4v4M4 6h4", stroke="#fff", opacity=0.09, stroke_width=2
    )
    dyed = ring(24, _THREAD, 5, opacity=0.4) + ring(11, _THREAD, 5, opacity=0.7)
    rings = [element("g", dyed, transform=f"translate({s.x} {s.y})") for s in plan.points.values()]
    stitches = element(
        "path",
        d=plan.lines,
        stroke=_THREAD,
        stroke_width=3,
        stroke_dasharray="0 30 10 5 10 5 10 30",
    )
    return (
        slab(plan.width, plan.height, "#3c5a9a", "#22356b", corner=14)
        + tiled(plan.width, plan.height, 14, 8, weave)
        + stitches
        + "".join(rings)
    )


def _bark_square() -> str:
    body = element(
        "rect",
        x=-30,
        y=-30,
        width=60,
        height=60,
        rx=11,
        fill="url(#bark)",
        stroke="#e8b27a",
        stroke_width=2,
    )
    return (
        shadow(33)
        + body
        + element(
            "path",
            d="M-16-9l16-8 16 8M-16 5l16-8 16 8M-16 19l16-8 16 8",
            fill="none",
            stroke="#e8b27a",
            stroke_width=3,
        )
    )


class YotePicture(PiecesPicture):
    cover_length = 15
    look = Look(
        surface=_earth,
        ink="#ffeedd",
        pieces={"light": _cowrie(), "dark": pebble("nut", "#c9b8a8")},
        paints=sheen("shell", "#ffffff", "#faf0d8", "#d2b986")
        + sheen("nut", "#6f6a68", "#2a2524", "#0f0c0c"),
    )

    def prompt(self, state: State) -> Text:
        view = state.view(None)
        if view["removing"]:
            return Text("Now choose a second enemy piece to remove.")
        if view["active"]:
            return Text("Capture again with the same piece, or end the turn.")
        if view["hands"][state.player]:
            return Text("Place a piece, or move one.")
        return Text("Move a piece.")


class ChokoPicture(YotePicture):
    look = Look(
        surface=_cloth,
        ink=_THREAD,
        pieces={"light": ringed_stone("calabash", "#8a5a16"), "dark": _bark_square()},
        paints=sheen("calabash", "#fff6d2", "#f3d488", "#cf9f45")
        + sheen("bark", "#7d4520", "#4d2610", "#2a1206"),
    )
