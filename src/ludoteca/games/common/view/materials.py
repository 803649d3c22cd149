"""Surfaces to draw a board on. Plain shapes, with no filters, so that phones draw them fast."""

from __future__ import annotations

from collections.abc import Iterable

from ludoteca.presentation.scene import Spot
from ludoteca.presentation.svg import element, gradient, number
from ludoteca.primitives.rng import Rng


def _panel(
    width: float, height: float, corner: float, inset: float = 0, **paint: str | float
) -> str:
    size = {"width": width - 2 * inset, "height": height - 2 * inset, "rx": corner - inset}
    return element("rect", x=inset, y=inset, **size, **paint)


def slab(width: float, height: float, light: str, dark: str, corner: float) -> str:
    """A surface lit from the top left, with a bevelled edge."""
    paints = element(
        "defs",
        gradient("slab", (0, light), (1, dark), radial=True, cx=0.38, cy=0.3, r=0.9),
        element("clipPath", _panel(width, height, corner), id="edge"),
    )
    return (
        paints
        + _panel(width, height, corner, fill="url(#slab)")
        + _panel(width, height, corner, 2, fill="none", stroke="#000", stroke_width=4, opacity=0.2)
        + _panel(width, height, corner, 5, fill="none", stroke="#fff", stroke_width=2, opacity=0.18)
    )


def wood(width: float, height: float, light: str, dark: str, corner: float) -> str:
    rng = Rng(7)
    fibres = []
    y = 0.0
    while y < height:
        y += 5 + int(rng.below(13))
        sway = 4 + int(rng.below(12))
        fibres.append(
            element(
                "path",
                d=f"M0 {y:.0f}q{width / 5:.0f} {-sway} {width / 2.4:.0f} 0"
                f"t{width / 2.6:.0f} {rng.below(9) - 4}t{width / 3:.0f} 0",
                stroke="#1d0b02" if rng.below(4) else "#ffd9a3",
                stroke_width=0.8 + rng.below(26) / 10,
                opacity=0.05 + rng.below(9) / 100,
            )
        )
    grain = element("g", *fibres, fill="none", clip_path="url(#edge)")
    return slab(width, height, light, dark, corner) + grain


def speckles(width: float, height: float, dark: str, light: str, corner: float) -> str:
    """The grains of sand, stone or paper, to lay over a slab."""
    rng = Rng(11)
    tile = 170

    def grains(colour: str, size: float, many: int) -> str:
        dots = "".join(f"M{rng.below(tile)} {rng.below(tile)}h.1" for _ in range(many))
        return element(
            "path", d=dots, stroke=colour, stroke_width=size, stroke_linecap="round", opacity=0.3
        )

    scatter = grains(dark, 1.6, 130) + grains(dark, 2.8, 22) + grains(light, 2, 110)
    return tiled(width, height, corner, tile, scatter)


def felt(width: float, height: float) -> str:
    """Green baize in a wooden rim."""
    baize = gradient("baize", (0, "#2f8056"), (1, "#16472f"), radial=True, cx=0.5, cy=0.45, r=0.75)
    return (
        slab(width, height, "#7a4c24", "#4a2a12", corner=30)
        + element("defs", baize)
        + _panel(width, height, 30, 9, fill="url(#baize)", stroke="#0d2a1b", stroke_width=3)
    )


def tiled(width: float, height: float, corner: float, size: float, tile: str) -> str:
    pattern = element(
        "pattern", tile, id="tile", width=size, height=size, patternUnits="userSpaceOnUse"
    )
    return element("defs", pattern) + _panel(width, height, corner, fill="url(#tile)")


def hollows(spots: Iterable[Spot], radius: float, deep: str, floor: str, lip: str) -> str:
    paint = gradient("hollow", (0.45, floor), (1, deep), radial=True, cx=0.54, cy=0.62, r=0.62)
    return element("defs", paint) + "".join(
        element("circle", cx=spot.x + 1, cy=spot.y + 2.5, r=radius + 1, fill=lip, opacity=0.6)
        + element("circle", cx=spot.x, cy=spot.y, r=radius, fill="url(#hollow)")
        for spot in spots
    )


def groove(path: str, width: float, dark: str, light: str) -> str:
    """A line cut into the surface: a shadow, with a lit lower lip."""
    lip = element("path", d=path, stroke=light, opacity=0.5, transform="translate(1 2)")
    return element(
        "g",
        lip,
        element("path", d=path, stroke=dark),
        fill="none",
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def zigzag(left: float, right: float, y: float, depth: float, dark: str, light: str) -> str:
    teeth = round((right - left) / (4 * depth))
    half = number((right - left) / teeth / 2)
    path = f"M{left} {y + depth}" + f"l{half} {-2 * depth}l{half} {2 * depth}" * teeth
    return element("g", groove(path, 2.2, dark, light), opacity=0.7)
