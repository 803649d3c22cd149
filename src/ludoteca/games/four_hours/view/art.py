"""The look of a printed wargame: hexes, woods, towns, counters, and the marks on them."""

from __future__ import annotations

import math

from ludoteca.games.common.view.die_art import die
from ludoteca.games.four_hours.rules.terrain import SOVIET
from ludoteca.presentation.svg import element, lettering, number

RADIUS = 50
"""Of a hex, in the units that all of these are drawn in."""
INK, PAPER, RED, GOLD = "#2b2416", "#efe6c8", "#b3261e", "#ffd45e"
SIDE_COLOURS = ("#7b4520", "#2f6b35")

_STAR = "M0-10 2.9-3.9 9.5-3.1 4.7 1.5 5.9 8.1 0 4.9-5.9 8.1-4.7 1.5-9.5-3.1-2.9-3.9Z"


def hexagon(radius: float, **paint: str | float) -> str:
    corners = (math.radians(60 * corner) for corner in range(6))
    points = " ".join(
        f"{number(radius * math.cos(a))},{number(radius * math.sin(a))}" for a in corners
    )
    return element("polygon", points=points, **paint)


def woods() -> str:
    crowns = ((-24, -6, 13), (0, -12, 14), (23, -4, 13), (-13, 14, 14), (13, 17, 14), (0, 30, 9))
    trees = (element("circle", cx=x, cy=y, r=size) for x, y, size in crowns)
    grove = element("g", *trees, fill="#6f9a4d", stroke="#3f6428", stroke_width=2)
    return hexagon(RADIUS - 1, fill="#b4c887") + grove


def town() -> str:
    houses = "M-24 16V-2l9-9 9 9v18ZM-3 16V-12l6-14 6 14v28ZM11 16V2l8-8 8 8v14Z"
    ground = hexagon(RADIUS - 4, fill="#f3cfa8", stroke=RED, stroke_width=5)
    return ground + element("path", d=houses, fill="#9c3b27", stroke=INK, stroke_width=1.5)


def emblem(side: int) -> str:
    """A red star, or a white one in a ring: the sides differ by more than colour."""
    if side == SOVIET:
        return element("path", d=_STAR, fill="#e8322a", stroke=GOLD, stroke_width=1.4)
    ring = element("circle", r=10, fill="none", stroke="#fff", stroke_width=1.6)
    return ring + element("path", d=_STAR, fill="#fff", transform="scale(.9)")


def _card(side: int) -> str:
    """Soviet counters are square, and American ones have their corners clipped."""
    shape = "M-28-28h56v56h-56Z" if side == SOVIET else "M-17-28h34l11 11v34l-11 11h-34l-11-11v-34Z"
    shadow = element("path", d=shape, opacity=0.4, transform="translate(2 3)")
    return shadow + element("path", d=shape, fill=SIDE_COLOURS[side], stroke=INK, stroke_width=1.5)


def counter(side: int, name: str) -> str:
    infantry = "M-20-20h22v15h-22Zl22 15m0-15-22 15"
    return (
        _card(side)
        + element("path", d=infantry, fill="none", stroke="#fff", stroke_width=1.6)
        + element("g", emblem(side), transform="translate(14 -12) scale(.8)")
        + lettering(name, 0, 12, fill="#fff", font_size=29, font_weight=700)
    )


def _ring(colour: str, width: float, **paint: str | float) -> str:
    return hexagon(
        RADIUS - width / 2 - 1, **{"fill": "none", **paint}, stroke=colour, stroke_width=width
    )


def map_shapes(names: list[str], soviets: int) -> dict[str, str]:
    """What lies on the hexes."""
    sights = "M0-44v18M0 44v-18M-44 0h18M44 0h-18"
    pen: dict[str, str | float] = {"fill": "none", "stroke": RED, "stroke_width": 6}
    plus = element("path", d="M22-26h16m-8-8v16", stroke="#fff", stroke_width=4)
    tick = element("path", d="M23 23l5 5 9-11", fill="none", stroke="#fff", stroke_width=3.5)
    shapes = {
        "target": element("circle", r=13, fill="#1c7a45", stroke="#fff", stroke_width=3),
        "movable": _ring("#1c9a55", 5),
        "selected": _ring("#c98a00", 6, fill="#ffd45e99"),
        "hint": _ring("#2f8fe0", 8),
        "zone": hexagon(RADIUS - 2, fill="url(#hatching)"),
        "aim": element("circle", r=37, **pen) + element("path", d=sights, **pen),
        "join": _ring("#1c9a55", 5) + element("circle", cx=30, cy=-26, r=14, fill="#1c7a45") + plus,
        "spent": element("circle", cx=30, cy=23, r=12, fill="#55503f") + tick,
        "fought": hexagon(RADIUS - 2, fill="#e2493b66"),
        "left": element("circle", r=8, fill="#c98a00"),
    }
    for unit, name in enumerate(names):
        shapes[f"u{name}"] = whole = counter(int(unit >= soviets), name)
        for place, shift in enumerate(("-19 -8", "19 8")):
            shapes[f"u{name}-{place}"] = element(
                "g", whole, transform=f"translate({shift}) scale(.8)"
            )
    return shapes


def margin_shapes() -> dict[str, str]:
    """The die, and the marker on the clock."""
    return {
        **{f"die-{face}": die(face, fill="#fff") for face in range(1, 7)},
        "hour": element("circle", r=19, fill="#fff", stroke=INK, stroke_width=3),
        "town": "",
        "note": "",
    }


PAINTS = element(
    "pattern",
    element("rect", width=9, height=9, fill=RED, opacity=0.1),
    element("path", d="M0 0v9", stroke=RED, stroke_width=4, opacity=0.45),
    id="hatching",
    width=9,
    height=9,
    patternUnits="userSpaceOnUse",
    patternTransform="rotate(45)",
)


def pens(scale: float) -> dict[str, dict[str, str]]:
    def line(colour: str, width: float, **more: str) -> dict[str, str]:
        return {
            "stroke": colour,
            "stroke-width": number(width * scale),
            "stroke-linecap": "round",
            **more,
        }

    halo = {**line(PAPER, 6), "paint-order": "stroke", "stroke-linejoin": "round"}
    return {
        "trail": line("#c98a00", 5, opacity="0.8"),
        "thrust": line(RED, 13),
        "hint": line("#2f8fe0", 7),
        "town": {
            "fill": "#6d130c",
            "font-size": number(16.5 * scale),
            "font-weight": "700",
            **halo,
        },
        "note": {"fill": "#6d130c", "font-size": "20", "font-weight": "700"},
        "hour": {"fill": INK, "font-size": "24", "font-weight": "700"},
    }
