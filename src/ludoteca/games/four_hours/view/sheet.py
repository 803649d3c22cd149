"""The printed sheet: the map and, below it, the combat table, the clock and the two commands."""

from __future__ import annotations

import math

from ludoteca.core.text import Text, Translator
from ludoteca.games.common.view.materials import slab, speckles
from ludoteca.games.four_hours.rules.terrain import Terrain
from ludoteca.games.four_hours.scenario import Hex, Scenario, hex_name
from ludoteca.games.four_hours.view import art
from ludoteca.presentation.scene import Layout, Spot
from ludoteca.presentation.svg import element, lettering, number

WIDTH = 720

_MARGIN, _HEADING, _STRIP = 12, 44, 216
_LARGEST_SCALE = 1.2
_CELL = (46, 28)
_LETTER = 10.5
"""About how wide one is, in a town's name."""
_RESULT_INKS = {"DD": "#8c1710", "DR": art.INK, "AR": "#1d4a85", "AD": "#1d4a85"}


def _placed(shape: str, spot: Spot) -> str:
    where = f"translate({number(spot.x)} {number(spot.y)}) scale({number(spot.scale)})"
    return element("g", shape, transform=where)


class Sheet:
    def __init__(self, scenario: Scenario, terrain: Terrain) -> None:
        self._scenario, self._terrain = scenario, terrain
        across = art.RADIUS * (1.5 * len(scenario.columns) + 0.5)
        self._scale = min((WIDTH - 2 * _MARGIN) / across, _LARGEST_SCALE)
        self._left = (WIDTH - across * self._scale) / 2
        self._hexes = {at: self._spot(at) for at in scenario.hexes}
        self._strip = max(spot.y + spot.radius for spot in self._hexes.values()) + 18

    def _spot(self, at: Hex) -> Spot:
        radius = art.RADIUS * self._scale
        x = self._left + radius * (1.5 * at.column - 0.5)
        y = _HEADING + math.sqrt(3) * radius * (at.row - at.column % 2 / 2)
        return Spot(x, y, radius=0.8 * radius, scale=self._scale)

    def layout(self, translator: Translator) -> Layout:
        height, top = self._strip + _STRIP, self._strip
        spots = {hex_name(at): spot for at, spot in self._hexes.items()}
        for name, at in self._scenario.towns.items():
            spots[f"name{hex_name(at)}"] = self._name_spot(name, self._hexes[at])
        spots |= self._table_spots() | self._clock_spots()
        spots["towns"] = Spot(572, 24)
        spots["die"] = Spot(416, top + 176, slots=[(0, 0, -8)], scale=0.5)
        backdrop = (
            slab(WIDTH, height, "#f6efd6", "#e3d7b0", corner=14)
            + speckles(WIDTH, height, "#c7b88a", "#fffbe9", corner=14)
            + self._map(translator)
            + self._table(spots, translator)
            + self._clock(spots)
        )
        plates = [(596, top + 58), (596, top + 158)]
        pens = art.pens(self._scale)
        return Layout(WIDTH, height, backdrop, spots, self._shapes(), art.PAINTS, pens, plates)

    def _name_spot(self, name: str, town: Spot) -> Spot:
        """A long name by the edge moves in, to stay on the paper."""
        half = min(_MARGIN + len(name) * _LETTER * self._scale / 2, WIDTH / 2)
        return Spot(min(max(town.x, half), WIDTH - half), town.y + 34 * self._scale)

    def _shapes(self) -> dict[str, str]:
        """A piece takes its spot's scale, and a mark does not."""
        on_map = art.map_shapes(self._terrain.unit_names, self._terrain.soviets)
        scaled = f"scale({number(self._scale)})"
        width, height = _CELL
        lit: dict[str, str | float] = {"fill": art.GOLD, "fill_opacity": 0.4, "stroke": "#b27c14"}

        def box(columns: int, rows: int, **paint: str | float) -> str:
            size = {"width": columns * width, "height": rows * height}
            return element("rect", x=-width / 2, y=-height / 2, **size, **paint)

        return {
            **{
                name: shape if name[0] == "u" else element("g", shape, transform=scaled)
                for name, shape in on_map.items()
            },
            **art.margin_shapes(),
            "column": box(1, 7, **lit, stroke_width=2),
            "row": box(7, 1, **lit, stroke_width=2),
            "result": box(1, 1, fill="none", stroke=art.RED, stroke_width=4),
        }

    def _map(self, translator: Translator) -> str:
        scenario, parts = self._scenario, []
        parts += [_placed(art.woods(), self._hexes[at]) for at in sorted(scenario.forests)]
        parts += [_placed(art.town(), self._hexes[at]) for at in scenario.towns.values()]
        outline = art.hexagon(art.RADIUS, fill="none", stroke="#8a7c55", stroke_width=1.4)
        for at, spot in self._hexes.items():
            label = lettering(hex_name(at), 0, -34, fill="#5f5433", font_size=15)
            parts.append(_placed(outline + label, spot))
        title = scenario.title.render(translator)
        size = min(20, 700 / len(title))
        heading = lettering(title, 20, 24, fill=art.INK, font_size=size, text_anchor="start")
        return heading + "".join(parts)

    def _table_spots(self) -> dict[str, Spot]:
        """Row 0 and column 0 are the headings."""
        return {
            f"cell{row}-{column}": Spot(42 + _CELL[0] * column, self._strip + 20 + _CELL[1] * row)
            for row in range(7)
            for column in range(7)
        }

    def _table(self, spots: dict[str, Spot], translator: Translator) -> str:
        corner, (width, height) = spots["cell0-0"], _CELL
        left, top = corner.x - width / 2, corner.y - height / 2
        frame = {"x": left, "y": top, "width": 7 * width, "height": 7 * height}
        rules = (
            f"M{left} {number(top + height)}h{7 * width}M{left + width} {number(top)}v{7 * height}"
        )
        parts = [
            element("rect", **frame, fill="#fffbec", stroke=art.INK, stroke_width=2),
            element("path", d=rules, stroke=art.INK, stroke_width=1.5),
        ]
        heading = [Text("Die").render(translator), "0", *(f"+{n}" for n in range(1, 6))]
        rows = [heading, *([str(n), *row] for n, row in enumerate(self._scenario.combat, 1))]
        for row, cells in enumerate(rows):
            for column, words in enumerate(cells):
                spot, ink = spots[f"cell{row}-{column}"], _RESULT_INKS.get(words, art.INK)
                weight = 400 if words in ("DR", "AR") else 700
                size = 20 if row or column else 14
                parts.append(
                    lettering(words, spot.x, spot.y, fill=ink, font_size=size, font_weight=weight)
                )
        return "".join(parts)

    def _on_clock(self, turns: float, radius: float) -> tuple[float, float]:
        angle = 2 * math.pi * turns / self._scenario.rounds
        return 416 + radius * math.sin(angle), self._strip + 72 - radius * math.cos(angle)

    def _clock_spots(self) -> dict[str, Spot]:
        radius = 36 if self._scenario.rounds < 7 else 48
        hours = range(1, self._scenario.rounds + 1)
        return {f"hour{hour}": Spot(*self._on_clock(hour - 0.5, radius)) for hour in hours}

    def _clock(self, spots: dict[str, Spot]) -> str:
        (x, y), hours = self._on_clock(0, 0), range(1, self._scenario.rounds + 1)
        ends = (map(number, self._on_clock(hour, 64)) for hour in hours)
        size = 22 if len(hours) < 10 else 15
        spokes = "".join(f"M{x} {number(y)}L{' '.join(end)}" for end in ends)
        return (
            element("circle", cx=x, cy=y, r=64, fill="#5b5236", stroke=art.INK, stroke_width=3)
            + element("path", d=spokes, stroke=art.PAPER, stroke_width=2)
            + "".join(
                lettering(str(hour), spot.x, spot.y, fill=art.PAPER, font_size=size)
                for hour in hours
                for spot in [spots[f"hour{hour}"]]
            )
        )
