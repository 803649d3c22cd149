"""The felt: where seats, cards and tokens stand, and the shapes that are put there."""

from __future__ import annotations

from dataclasses import dataclass

from ludoteca.games.common.view.materials import felt
from ludoteca.games.porradaria.art import INK, drawings
from ludoteca.games.porradaria.box import Box
from ludoteca.games.porradaria.rules.cards import KINDS
from ludoteca.games.porradaria.words import COLOURS, figure
from ludoteca.presentation.scene import Layout, Spot
from ludoteca.presentation.svg import element, lettering

WIDTH = 720
MOST_SOCKETS = 4

_GOLD = "#ffd43b"
_SHADE = "#0d2a1b"
_LEFT, _MIDDLE, _RIGHT = 124, 360, 596
_OFF_FACE = (42, 36)
"""A seat is tapped between its face and its name, so that either will do."""
_PENS = {
    name: {"fill": fill, "font-size": size, "font-weight": "800"}
    for name, fill, size in (
        ("counter", "#fff", "28"),
        ("total", "#fff", "28"),
        ("best", INK, "30"),
    )
}


@dataclass(frozen=True)
class _Plan:
    height: float
    plates: list[tuple[float, float]]
    """From the near seat, clockwise."""
    stations: list[dict[str, Spot]]
    middle: dict[str, Spot]


def _station(hero: Spot, left: float, y: float, radius: float) -> dict[str, Spot]:
    """A seat's characters, with a strip for its hand and its tokens."""
    fan = [(7 * place, abs(place - 3), 5 * place - 15) for place in range(8)]
    row = [(-24 * place, 0, 0) for place in range(MOST_SOCKETS)]
    return {
        "hero": hero,
        "seat": Spot(hero.x + _OFF_FACE[0], hero.y + _OFF_FACE[1], radius),
        "hand": Spot(left, y, slots=fan, scale=0.34),
        "tokens": Spot(left + 132, y, slots=row),
    }


def _rows(left: float, step: float, scale: float, upper: float, lower: float) -> dict[str, Spot]:
    spots = {}
    for row, y in (("upper", upper), ("lower", lower)):
        slots = [(step * place, 0, (-2, 1, -1, 2)[place % 4]) for place in range(6)]
        spots[row] = Spot(left, y, slots=slots, scale=scale)
    return spots


def _pile(x: float, y: float, turn: float, scale: float) -> Spot:
    slots = [(-place / 2, -place / 2, turn) for place in range(10)]
    return Spot(x, y, slots=slots, scale=scale, counter=(-2, -2))


def _duel() -> _Plan:
    """Low, so that a phone shows the hand without scrolling."""
    stack = [(0, -6 * place, 0) for place in range(10)]
    stations = [
        _station(Spot(66, 258, slots=stack, scale=0.92), 150, 190, 0),
        _station(Spot(66, 62, slots=[(x, -y, 0) for x, y, _ in stack], scale=0.92), 150, 130, 0),
    ]
    middle = {
        "pile": _pile(68, 162, 90, 0.8),
        **_rows(388, 56, 1, 72, 248),
        "upper-total": Spot(590, 134),
        "lower-total": Spot(662, 182),
    }
    return _Plan(320, [(228, 262), (228, 58)], stations, middle)


def _ring(seats: int) -> _Plan:
    at_each_side = (seats - 5) // 2 if seats > 6 else 0
    height = 590 if at_each_side == 2 else 510
    centre, bottom = height / 2, height - 54
    sides = [[], [centre + 28], [centre + 98, centre - 42]][at_each_side]
    corners = [bottom] if seats > 4 else []
    plates: list[tuple[float, float]] = [
        (_MIDDLE, bottom),
        *((_LEFT, y) for y in (*corners, *sides, 110)),
        *([(_MIDDLE, 110)] if seats % 2 == 0 else []),
        *((_RIGHT, y) for y in (110, *reversed(sides), *corners)),
    ]
    stack = [(14 * place, 0, 0) for place in range(4)]
    stations = [
        _station(Spot(x - 76, y - 66, slots=stack, scale=0.6), x - 36, y - 70, 70)
        for x, y in plates
    ]
    upper, lower = centre - 64, centre + 72
    if at_each_side:
        middle = {**_rows(268, 27, 0.72, upper, lower), "pile": _pile(362, centre + 6, 90, 0.66)}
        ends = 456
    else:
        upper, lower = centre - 48, centre + 56
        middle = {**_rows(236, 68, 1, upper, lower), "pile": _pile(96, centre + 6, 0, 1)}
        ends = 656
    middle |= {"upper-total": Spot(ends, upper), "lower-total": Spot(ends, lower)}
    return _Plan(height, plates, stations, middle)


def _tray(spot: Spot) -> str:
    """A darker patch under a spot's cards, so that its place shows while it is empty."""
    east, _, turn = spot.slots[-1]
    across, down = (49, 36) if turn == 90 else (36, 49)
    across, down = round(across * spot.scale), round(down * spot.scale)
    width = 2 * across + max(0, east)
    return element("rect", x=spot.x - across, y=spot.y - down, width=width, height=2 * down, rx=9)


def lay_out(box: Box, seats: int, near: int, wins: int) -> Layout:
    plan = _duel() if seats == 2 else _ring(seats)
    spots, sockets = dict(plan.middle), []
    for seat in range(seats):
        station = plan.stations[(seat - near) % seats]
        spots |= {f"{name}{seat}": spot for name, spot in station.items()}
        tray = station["tokens"]
        for east, _, _ in tray.slots[: wins if wins <= MOST_SOCKETS else 0]:
            sockets.append(element("circle", cx=tray.x + east, cy=tray.y, r=10))
    trays = [_tray(spots[name]) for name in ("pile", "upper", "lower")]
    backdrop = (
        felt(WIDTH, plan.height)
        + element("g", *sockets, fill=_SHADE, opacity=0.5)
        + element("g", *trays, fill=_SHADE, opacity=0.22)
    )
    plates = [plan.plates[(seat - near) % seats] for seat in range(seats)]
    return Layout(WIDTH, plan.height, backdrop, spots, _shapes(box), paints(box), _PENS, plates)


def paints(box: Box) -> str:
    """Each drawing once, for the shapes to share."""
    return "".join(element("g", drawings()[art], id=f"art-{art}") for art in _art_of(box))


def _art_of(box: Box) -> list[str]:
    faces = (*box.faces.values(), *box.portraits.values())
    return list(dict.fromkeys([*(face.art for face in faces), "weapon", "battlefield"]))


def _art(name: str, scale: float = 1, down: float = 0) -> str:
    return element("use", href=f"#art-{name}", transform=f"translate(0 {down}) scale({scale})")


def _blank(**paint: str | float) -> str:
    return element("rect", x=-32, y=-45, width=64, height=90, rx=7, **paint)


def card_shape(box: Box, name: str) -> str:
    card = box.cards[name]
    colour = COLOURS[KINDS[card.kind]]
    return (
        _blank(fill="#fffaf0", stroke=colour, stroke_width=4)
        + _art(box.faces[name].art, 0.58, 12)
        + lettering(figure(card) or "", -13, -29, fill=colour, font_size=26, font_weight=900)
    )


def hero_shape(box: Box, name: str) -> str:
    face, strength = box.portraits[name], str(box.characters[name].strength)
    return (
        element("circle", r=47, fill="#fff4dc", stroke=face.colour or INK, stroke_width=7)
        + _art(face.art, 0.9)
        + element("circle", cx=-33, cy=-31, r=18, fill=INK, stroke="#fff", stroke_width=2)
        + lettering(strength, -33, -31, fill="#fff", font_size=27, font_weight=800)
    )


def _shapes(box: Box) -> dict[str, str]:
    """Cards and characters go by number, because their names may be a user's text."""
    blast = "M0-26 6-11 20-18 14-3 24 6 10 9 11 25 0 14-11 25-10 9-24 6-14-3-20-18-6-11z"
    star = "M0-8 2.4-2.6 8-2.4 3.6 1.4 5 7 0 3.8-5 7-3.6 1.4-8-2.4-2.4-2.6z"
    sights = "M0-38v16M0 38v-16M-38 0h16M38 0h-16"
    return {
        **{f"art-{art}": _art(art) for art in _art_of(box)},
        **{f"card-{n}": card_shape(box, name) for n, name in enumerate(box.cards)},
        **{f"hero-{n}": hero_shape(box, name) for n, name in enumerate(box.characters)},
        "card-back": _blank(fill="#4a2d86", stroke="#fffaf0", stroke_width=4)
        + element("path", d=blast, fill="#7d5cc9"),
        "token": element("circle", r=13, fill=_GOLD, stroke=INK, stroke_width=2)
        + element("path", d=star, fill=INK),
        "total": element("circle", r=24, fill=INK, stroke="#fff", stroke_width=2),
        "best": element("path", d=blast, fill=_GOLD, stroke=INK, transform="scale(1.65)"),
        "aim": element(
            "g",
            element("circle", r=31),
            element("path", d=sights),
            fill="none",
            stroke=_GOLD,
            stroke_width=5,
            stroke_linecap="round",
            transform=f"translate({-_OFF_FACE[0]} {-_OFF_FACE[1]})",
        ),
    }
