"""Ultimate's board: ink on paper, or on an old map."""

from __future__ import annotations

from ludoteca.core.text import Translator
from ludoteca.games.common.view.marks import GOLD
from ludoteca.games.common.view.materials import slab, speckles
from ludoteca.games.ultimate.africa import COASTS, COUNTRIES
from ludoteca.games.ultimate.rules import REGION_NAMES
from ludoteca.presentation.scene import Layout, Spot
from ludoteca.presentation.svg import element, gradient, lettering
from ludoteca.primitives.geometry import point_name

_CELL = 72
_REGION = 3 * _CELL
_INK, _CROSS, _NOUGHT, _OPEN = "#3d3426", "#b3321f", "#17508c", "#1d7a45"


def _cross(arm: float, width: float) -> str:
    path = f"M{-arm} {-arm}L{arm} {arm}M{arm} {-arm}L{-arm} {arm}"
    return element("path", d=path, stroke=_CROSS, stroke_width=width, stroke_linecap="round")


def _nought(radius: float, width: float) -> str:
    return element("circle", r=radius, fill="none", stroke=_NOUGHT, stroke_width=width)


def _square(side: float, x: float = 0, y: float = 0, **paint: str | float) -> str:
    return element("rect", x=x - side / 2, y=y - side / 2, width=side, height=side, rx=10, **paint)


_SHAPES = {
    "x": _cross(18, 10),
    "o": _nought(20, 9),
    "ghost-x": element("g", _cross(18, 10), opacity=0.4),
    "ghost-o": element("g", _nought(20, 9), opacity=0.4),
    "won-x": _square(_REGION, fill="#fbe3d8", opacity=0.82) + _cross(66, 26),
    "won-o": _square(_REGION, fill="#dcebfa", opacity=0.82) + _nought(72, 24),
    "drawn": _square(_REGION, fill="#8d8778", opacity=0.6),
    "open": _square(_REGION + 2, fill="#fff", fill_opacity=0.45, stroke=_OPEN, stroke_width=7),
    "next": _square(_REGION + 2, fill="none", stroke=_INK, stroke_width=5, stroke_dasharray="14 9"),
    "last": _square(_CELL - 6, fill=GOLD, opacity=0.85),
    "last-edge": _square(_CELL - 6, fill="none", stroke="#d99a00", stroke_width=4),
    "target": element("circle", r=6, fill=_OPEN, opacity=0.55),
    "hint": _square(_CELL - 8, fill="#59b8ff", fill_opacity=0.5, stroke=_NOUGHT, stroke_width=5),
}
_PENS = {"strike": {"stroke": _INK, "stroke-width": "16", "stroke-linecap": "round"}}


def _map(width: float, height: float) -> str:
    scale = f"translate(206 {height * 0.515:.0f}) scale({width / 73.5:.2f} {-height / 78:.2f})"
    surf = [
        element("polygon", points=coast, fill="none", stroke="#fff", stroke_width=band, opacity=0.2)
        for band in (4.4, 2.8, 1.4)
        for coast in COASTS
    ]
    land = [
        element("polygon", points=coast, fill="url(#land)", stroke="#8a6a35", stroke_width=0.22)
        for coast in COASTS
    ]
    climates = [
        (0, "#d9c98a"),
        (0.3, "#b9cc8c"),
        (0.5, "#96c088"),
        (0.72, "#f0d898"),
        (1, "#ecc783"),
    ]
    return (
        slab(width, height, "#b9d9dc", "#9cc5cc", corner=22)
        + element("defs", gradient("land", *climates, x2=0, y2=1))
        + element("g", *surf, *land, transform=scale, stroke_linejoin="round")
    )


def _region(x: float, y: float) -> str:
    half, step = _REGION / 2 - 8, _CELL / 2
    hashes = "".join(
        f"M{x + offset} {y - half}v{2 * half}M{x - half} {y + offset}h{2 * half}"
        for offset in (-step, step)
    )
    return _square(
        _REGION, x, y, fill="#fffaf0", fill_opacity=0.3, stroke=_INK, stroke_width=2.5
    ) + element("path", d=hashes, stroke=_INK, stroke_width=2, opacity=0.5, stroke_linecap="round")


def _caption(countries: list[str], x: float, y: float) -> str:
    whole = " · ".join(countries)
    lines = [whole] if len(whole) <= 24 else [" · ".join(countries[:-1]), countries[-1]]
    words = [
        lettering(line, x, y + 18 * (index - (len(lines) - 1) / 2), fill=_INK, font_size=17)
        for index, line in enumerate(lines)
    ]
    # The coast would otherwise run through the words.
    size = {"width": _REGION, "height": 18 * len(lines) + 2}
    corner = {"x": x - _REGION / 2, "y": y - size["height"] / 2}
    return element("rect", **corner, **size, rx=8, fill="#fbf4e2", opacity=0.85) + "".join(words)


def paper_board(africa: bool, translator: Translator) -> Layout:
    across, down = _REGION + 16, _REGION + (44 if africa else 16)
    width, height = 3 * across + 40, 3 * down + 40
    parts = [
        _map(width, height)
        if africa
        else slab(width, height, "#fbf4e2", "#eadfc3", corner=22)
        + speckles(width, height, "#a08c5c", "#fff", corner=22)
    ]
    spots = {}
    for region, name in enumerate(REGION_NAMES):
        x = 36 + region % 3 * across + _REGION / 2
        y = 36 + (2 - region // 3) * down + _REGION / 2
        spots[name] = Spot(x, y)
        parts.append(_region(x, y))
        if africa:
            countries = [country.render(translator) for country in COUNTRIES[name]]
            parts.append(_caption(countries, x, y + _REGION / 2 + 23))
        for cell in range(9):
            file, rank = region % 3 * 3 + cell % 3, region // 3 * 3 + cell // 3
            spot = Spot(x + (cell % 3 - 1) * _CELL, y - (cell // 3 - 1) * _CELL, _CELL / 2)
            spots[point_name(file, rank)] = spot
            if file == 0:
                parts.append(lettering(str(rank + 1), 17, spot.y, fill=_INK, font_size=19))
            if rank == 8:
                parts.append(lettering("abcdefghi"[file], spot.x, 16, fill=_INK, font_size=19))
    return Layout(width, height, "".join(parts), spots, _SHAPES, pens=_PENS)
