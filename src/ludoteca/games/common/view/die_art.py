"""A die, as it is drawn."""

from __future__ import annotations

from ludoteca.presentation.svg import element, gradient

INK, RED = "#22190f", "#c2201c"
IVORY = gradient("ivory", (0, "#fff"), (1, "#e4d9c0"), x2=1, y2=1)

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


def box(width: float, height: float, **paint: str | float) -> str:
    return element("rect", x=-width / 2, y=-height / 2, width=width, height=height, **paint)


def pips(face: int, chinese: bool = False, ink: str = INK, red: str = RED) -> str:
    """Chinese dice have the one and the four in red."""
    places = [*_CORNERS[: face - face % 2], *[(0, 0)] * (face % 2)]
    colour = red if chinese and face in (1, 4) else ink
    radius = 17 if chinese and face == 1 else 10.5
    return "".join(
        element("circle", cx=26 * x, cy=26 * y, r=radius, fill=colour) for x, y in places
    )


def die(face: int, chinese: bool = False, fill: str = "url(#ivory)") -> str:
    """100 units wide."""
    return (
        box(100, 100, rx=19, fill="#000", opacity=0.35, transform="translate(4 6)")
        + box(100, 100, rx=19, fill=fill)
        + pips(face, chinese)
    )
