"""The colours and shapes that mean the same on every board."""

from __future__ import annotations

from ludoteca.presentation.svg import element

GOLD = "#ffd45e"
"""The last move."""
GREEN = "#6fdc8c"
"""What may be played."""
RED = "#e5402a"
"""What would be captured."""
SKY = "#4db5ff"
"""A hint."""


def ring(radius: float, colour: str, width: float, **more: str | float) -> str:
    return element("circle", r=radius, fill="none", stroke=colour, stroke_width=width, **more)


def edged_ring(radius: float, colour: str, width: float, **more: str | float) -> str:
    """A ring that shows on light and dark boards alike."""
    return ring(radius, "#10240f", width + 3, opacity=0.55, **more) + ring(
        radius, colour, width, **more
    )


def _cross(arm: int, colour: str, width: float, **more: str | float) -> str:
    path = f"M{-arm} {-arm}L{arm} {arm}M{arm} {-arm}L{-arm} {arm}"
    return element(
        "path", d=path, stroke=colour, stroke_width=width, stroke_linecap="round", **more
    )


def _dot(radius: float, colour: str, **more: str | float) -> str:
    return element("circle", r=radius, fill=colour, stroke="#10240f", stroke_width=2, **more)


def _frame(half: int, width: int) -> str:
    """Square and hollow, so that it is never taken for a light piece."""
    box = {"x": -half, "y": -half, "width": 2 * half, "height": 2 * half, "rx": half // 5}
    edge = element("rect", **box, fill="none", stroke="#4a3200", stroke_width=width + 4)
    return edge + element("rect", **box, fill="none", stroke=GOLD, stroke_width=width)


POINT_MARKS = {
    "last": _frame(46, 7),
    "left": _frame(16, 5),
    "gone": _cross(15, "#fff", 12, opacity=0.7) + _cross(15, RED, 7),
    "movable": edged_ring(42, GREEN, 6),
    "selected": element("circle", r=48, fill=GREEN, opacity=0.6) + edged_ring(46, GREEN, 6),
    "target": _dot(16, GREEN),
    "place": _dot(9, GREEN, opacity=0.85),
    "capture": _dot(16, GREEN) + edged_ring(29, GREEN, 5),
    "victim": edged_ring(42, RED, 5, stroke_dasharray="13 9")
    + _cross(13, "#fff", 13)
    + _cross(13, RED, 8),
    "removable": edged_ring(42, "#fff", 6) + ring(42, RED, 6, stroke_dasharray="13 9"),
    "barred": _cross(11, "#10240f", 10) + _cross(11, GOLD, 5),
    "hint": edged_ring(45, SKY, 9),
}
LINE_PENS = {
    "trail": {"stroke": GOLD, "stroke-width": "10", "stroke-linecap": "round", "opacity": ".85"},
    "mill": {"stroke": "#fff", "stroke-width": "84", "stroke-linecap": "round", "opacity": ".6"},
    "hint": {"stroke": SKY, "stroke-width": "14", "stroke-linecap": "round", "opacity": ".85"},
}
