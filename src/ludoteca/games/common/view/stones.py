"""Playing pieces. The two sides always differ in form or marking, as well as in colour."""

from __future__ import annotations

import cmath

from ludoteca.games.common.view.marks import ring
from ludoteca.presentation.svg import element, gradient


def shadow(radius: float = 36) -> str:
    return element("ellipse", cx=2, cy=5, rx=radius + 1, ry=radius, fill="#000", opacity=0.35)


def sheen(name: str, bright: str, body: str, shade: str) -> str:
    """The paint of a rounded thing, lit from the top left."""
    stops = (0, bright), (0.5, body), (1, shade)
    return gradient(name, *stops, radial=True, cx=0.36, cy=0.3, r=0.8)


def ringed_stone(paint: str, ink: str) -> str:
    body = element("circle", r=35, fill=f"url(#{paint})", stroke=ink, stroke_width=1.2)
    return shadow(35) + body + ring(15, ink, 3, opacity=0.75)


def diamond_stone(paint: str, ink: str) -> str:
    body = element("circle", r=35, fill=f"url(#{paint})", stroke=ink, stroke_opacity=0.6)
    return shadow(35) + body + element("path", d="M0-15L12 0 0 15-12 0Z", fill=ink, opacity=0.8)


def pebble(paint: str, edge: str) -> str:
    outline = "M-33-6C-31-26-10-35 9-32 28-29 37-10 33 8 29 27 9 34-9 31-27 28-35 12-33-6"
    return shadow(33) + element(
        "path", d=outline, fill=f"url(#{paint})", stroke=edge, stroke_opacity=0.6
    )


def stick(angle: float, bark: str, grain: str) -> str:
    def length(width: float, colour: str, **more: str | float) -> str:
        return element("path", d="M-29 0H29", stroke=colour, stroke_width=width, **more)

    return element(
        "g",
        length(20, "#000", opacity=0.25, transform="translate(1 3)"),
        length(18, bark),
        length(2.5, grain, stroke_dasharray="15 8 5 7", transform="translate(0 -3)"),
        transform=f"rotate({angle})",
        stroke_linecap="round",
    )


def star(points: int, outer: float, inner: float, **paint: str | float) -> str:
    corners = [
        cmath.rect(inner if index % 2 else outer, cmath.pi * (index / points - 0.5))
        for index in range(2 * points)
    ]
    outline = " ".join(f"{corner.real:.1f},{corner.imag:.1f}" for corner in corners)
    return element("polygon", points=outline, **paint)
