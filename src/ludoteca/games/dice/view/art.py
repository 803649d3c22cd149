"""Dice, chips, and the marks on a dice table."""

from __future__ import annotations

from ludoteca.games.common.view.die_art import INK, RED, box, die
from ludoteca.games.dice.throws import FACES, Throw
from ludoteca.presentation.svg import element

GOLD, CHALK = "#ffd45e", "#f6efdc"


def small_throw(throw: Throw, x: float, y: float, size: float, chinese: bool = False) -> str:
    """Two dice side by side, centred on a point."""
    return "".join(
        element(
            "g",
            die(face, chinese, "#fff"),
            transform=f"translate({x + side * size * 0.56:.1f} {y}) scale({size / 100})",
        )
        for face, side in zip(throw, (-1, 1), strict=True)
    )


def chip(colour: str, radius: float) -> str:
    dashes = f"{radius * 0.43:.2f}"
    edge: dict[str, str | float] = {
        "stroke": "#fff",
        "stroke_width": radius / 4,
        "stroke_dasharray": dashes,
    }
    return element("circle", r=radius, fill=colour, stroke=INK, stroke_width=1.5) + element(
        "circle", r=radius * 0.82, fill="none", **edge
    )


def shapes(chinese: bool) -> dict[str, str]:
    return {
        **{f"die-{face}": die(face, chinese) for face in FACES},
        "chip": chip("#1f5fb4", 19),
        "wager": chip(RED, 31) + element("circle", r=22, fill="#fff"),
        "pot": chip("#b9850d", 46) + element("circle", r=33, fill="#fff"),
        "point": box(92, 76, rx=14, fill=GOLD, stroke=INK, stroke_width=3),
        "vale": box(76, 30, rx=15, fill="#8fd3ff", stroke=INK, stroke_width=2),
        "beat": box(274, 33, rx=9, fill="#ffd45e40", stroke=GOLD, stroke_width=4),
        "rung": box(274, 33, rx=9, fill="none", stroke="#fff", stroke_width=3, stroke_dasharray=6),
        "thrown": box(116, 60, rx=12, fill="#ffd45e40", stroke=GOLD, stroke_width=4),
        **dict.fromkeys(("label", "total", "small"), ""),
    }


PENS = {
    "label": {"fill": CHALK, "font-size": "24"},
    "small": {"fill": GOLD, "font-size": "21", "font-weight": "700"},
    "total": {"fill": "#fff", "font-size": "56", "font-weight": "700"},
    "wager": {"fill": INK, "font-size": "22", "font-weight": "700", "letter-spacing": "-1.5"},
    "pot": {"fill": INK, "font-size": "29", "font-weight": "700", "letter-spacing": "-1.5"},
    "point": {"fill": INK, "font-size": "52", "font-weight": "900"},
    "vale": {"fill": INK, "font-size": "20", "font-weight": "700"},
}
