"""An Oware board carved from one plank, with a trough for each harvest."""

from __future__ import annotations

import math
from functools import cache

from ludoteca.games.common.view.marks import GOLD, GREEN, RED, SKY, ring
from ludoteca.games.common.view.materials import wood, zigzag
from ludoteca.games.oware.rules import PIT_NAMES, SEEDS
from ludoteca.presentation.scene import Layout, Spot
from ludoteca.presentation.svg import element, gradient, lettering

_WIDTH, _HEIGHT = 720, 580
_PIT = 52
_CREAM = "#fbe9c6"


def _ring_of_slots(count: int, radius: float, start: float) -> list[tuple[float, float, float]]:
    angles = [start + 360 * index / count for index in range(count)]
    return [
        (
            round(radius * math.cos(math.radians(angle)), 1),
            round(radius * math.sin(math.radians(angle)), 1),
            round(angle + 70 + 23 * (index % 3)),
        )
        for index, angle in enumerate(angles)
    ]


# Thirteen seeds lie apart, so that they can be counted; more heap up on top.
_PIT_SLOTS = [
    *_ring_of_slots(4, 16, 40),
    *_ring_of_slots(9, 37, 100),
    *_ring_of_slots(7, 26, 10),
    *_ring_of_slots(3, 10, 80),
]
# In tens: two rows of five.
_STORE_SLOTS = [
    (-246 + seed // 2 * 21.5 + seed // 10 * 10, 26 * (seed % 2) - 13, 70 + seed * 17 % 40)
    for seed in range(SEEDS)
]

_SHAPES = {
    "seed": element("ellipse", cx=1, cy=1.5, rx=13, ry=10.5, fill="#000", opacity=0.35)
    + element("ellipse", rx=12.5, ry=9.8, fill="url(#seed)")
    + element("path", d="M-6 1Q0 4 6 1", fill="none", stroke="#6f7a58", opacity=0.6),
    "last": element("circle", r=_PIT, fill=GOLD, opacity=0.3) + ring(_PIT + 2, GOLD, 4),
    "playable": ring(_PIT + 2, GREEN, 4),
    "landing": ring(_PIT + 2, "#fff", 6),
    "harvest": element("circle", r=_PIT, fill=RED, opacity=0.5)
    + ring(_PIT + 2, "#fff", 6, stroke_dasharray="12 7"),
    "hint": ring(_PIT + 2, SKY, 10),
    "badge": element("circle", cx=33, cy=-35, r=20, fill=_CREAM, stroke="#3a1d0b", stroke_width=2),
    "south": element("path", d="M-34-22H34L0 34Z", fill="#b4692e", stroke=_CREAM, stroke_width=5),
    "north": element("path", d="M-34 22H34L0-34Z", fill="#4a2410", stroke=_CREAM, stroke_width=5),
}
_PENS = {
    "counter": {"fill": _CREAM, "font-size": "32", "font-weight": "700"},
    "badge": {
        "fill": "#3a1d0b",
        "font-size": "22",
        "font-weight": "700",
        "transform": "translate(33 -35)",
    },
}


def _hollow(x: float, y: float, width: float, height: float, fill: str) -> str:
    def outline(drop: float, grow: float, **paint: str | float) -> str:
        return element(
            "rect",
            x=x - width / 2 - grow,
            y=y - height / 2 - grow + drop,
            width=width + 2 * grow,
            height=height + 2 * grow,
            rx=height / 2 + grow,
            **paint,
        )

    return (
        outline(2.5, 2, fill="#f3c489", opacity=0.55)
        + outline(-1, 2, fill="#2c1406", opacity=0.55)
        + outline(0, 0, fill=fill)
    )


@cache
def carved_board(flipped: bool) -> Layout:
    spots = {}
    parts = [
        element(
            "defs",
            gradient(
                "pit", (0, "#63341a"), (0.7, "#47230f"), (1, "#261105"), radial=True, cy=0.6, r=0.62
            ),
            gradient("trough", (0, "#261105"), (0.4, "#47230f"), (1, "#63341a"), x2=0, y2=1),
        ),
        wood(_WIDTH, _HEIGHT, "#a15c28", "#7a3f19", corner=64),
        zigzag(30, _WIDTH - 30, _HEIGHT / 2, 6, "#3a1d0b", "#f3c489"),
    ]
    for seat in range(2):
        down = 1 if seat == flipped else -1
        store_y = _HEIGHT / 2 + down * 222
        spots[f"store{seat}"] = Spot(_WIDTH / 2, store_y, slots=_STORE_SLOTS, counter=(-288, 0))
        parts.append(_hollow(_WIDTH / 2, store_y, 650, 76, "url(#trough)"))
        for pit, name in enumerate(PIT_NAMES[6 * seat : 6 * seat + 6]):
            x, y = _WIDTH / 2 + down * (pit - 2.5) * 114, _HEIGHT / 2 + down * 72
            spots[name] = Spot(x, y, 57, _PIT_SLOTS, counter=(0, down * 82))
            parts.append(_hollow(x, y, 2 * _PIT, 2 * _PIT, "url(#pit)"))
            parts.append(
                lettering(name, x - 37, y + down * 80, fill=_CREAM, opacity=0.75, font_size=20)
            )
    seed = gradient(
        "seed", (0, "#fbfbe8"), (0.55, "#c9d0a8"), (1, "#8a9670"), radial=True, cx=0.42, cy=0.4
    )
    return Layout(_WIDTH, _HEIGHT, "".join(parts), spots, _SHAPES, seed, _PENS)
