"""Where things lie on the Truco table. Places are counted anticlockwise from the near seat."""

from __future__ import annotations

from typing import NamedTuple

from ludoteca.games.common.view.materials import felt
from ludoteca.games.truco.rules.cards import NAMES, SUITS
from ludoteca.games.truco.view import art
from ludoteca.presentation.scene import Layout, Spot
from ludoteca.presentation.svg import element

WIDTH, HEIGHT = 720, 880
_HAND_SCALE = 1.25

Point = tuple[float, float]


class _Place(NamedTuple):
    plate: Point
    hand: Point
    played: Point


_NEAR = _Place((360, 829), (360, 686), (360, 530))
_FAR = _Place((360, 134), (360, 222), (360, 342))
_RIGHT = {
    2: (),
    4: (_Place((598, 332), (598, 422), (454, 437)),),
    6: (_Place((598, 482), (606, 566), (447, 505)), _Place((598, 306), (606, 390), (447, 372))),
}


def _places(seats: int) -> list[_Place]:
    left = [_Place(*((WIDTH - x, y) for x, y in place)) for place in reversed(_RIGHT[seats])]
    return [_NEAR, *_RIGHT[seats], _FAR, *left]


def _spots(seats: int, near: int) -> dict[str, Spot]:
    stack = [(-0.6 * card, -0.6 * card, 0.0) for card in range(5)]
    spots = {
        "vira": Spot(150, 168, slots=[(0, 0, 90)], scale=0.8),
        "pack": Spot(84, 168, slots=stack, scale=0.8),
        "vira-label": Spot(166, 226),
        "manilhas-label": Spot(595, 116),
        **{f"manilha{n}": Spot(520 + 50 * n, 174, scale=0.56) for n in range(4)},
        "gone": Spot(70, 790, slots=[(0, 0, 9 * card % 25 - 12) for card in range(7)], scale=0.5),
        "us": Spot(62, 44),
        "our-score": Spot(146, 44),
        "them": Spot(658, 44),
        "their-score": Spot(574, 44),
        "stake": Spot(284, 44),
        **{f"trick{n}": Spot(390 + 40 * n, 44) for n in range(3)},
        "centre": Spot(360, 437),
        "banner": Spot(360, 738),
    }
    for offset, place in enumerate(_places(seats)):
        seat, (x, y) = (near + offset) % seats, place.hand
        spots[f"played{seat}"] = Spot(*place.played, scale=0.86)
        spots[f"shout{seat}"] = Spot(x, y + 4) if offset else Spot(596, 815)
        # Five places at half steps, so that two cards are centred as well as three.
        for slot in range(5):
            if offset:
                spots[f"hand{seat}-{slot}"] = Spot(x + 29 * (slot - 2), y, scale=0.58)
            else:
                spots[f"hand{seat}-{slot}"] = Spot(x + 69 * (slot - 2), y, 68, scale=_HAND_SCALE)
    return spots


def _backdrop(spots: dict[str, Spot]) -> str:
    slate = element("rect", x=16, y=14, width=WIDTH - 32, height=62, rx=12, fill="#17110b")
    dots = [
        element("circle", cx=spots[f"trick{n}"].x, cy=44, r=14, fill="none", stroke="#7c7158")
        for n in range(3)
    ]
    way = "M366 463A27 27 0 1 0 335 447M323 436 335 449 346 434"
    pen: dict[str, str | float] = {"stroke_width": 5, "stroke_linecap": "round", "opacity": 0.25}
    arrow = element("path", d=way, fill="none", stroke="#fff", **pen)
    return felt(WIDTH, HEIGHT) + slate + element("g", *dots, stroke_width=2.5) + arrow


def lay_out(seats: int, near: int, manilhas: list[str]) -> Layout:
    """`manilhas` are their names, from the zap down. In Mineiro too, they go by suit."""
    spots, places = _spots(seats, near), _places(seats)
    shapes = {f"card-{name}": art.face(name) for name in NAMES}
    for name in NAMES:
        if name[1] in SUITS:
            shapes[f"card-{name}-manilha"] = art.face(name, manilhas[3 - SUITS.index(name[1])])
    return Layout(
        WIDTH,
        HEIGHT,
        _backdrop(spots),
        spots,
        {**shapes, **art.table_shapes(_HAND_SCALE)},
        art.PAINTS,
        art.PENS,
        [places[(seat - near) % seats].plate for seat in range(seats)],
    )
