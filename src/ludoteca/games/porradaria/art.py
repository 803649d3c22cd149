"""The drawings, each within 50 units of its origin. They are kept in `drawings/`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ludoteca.presentation.svg import element

INK = "#2b1d2f"

_DRAWING = re.compile(r'^<g id="(\w+)">(.*?)^</g>', re.MULTILINE | re.DOTALL)


@cache
def drawings() -> Mapping[str, str]:
    """By the names that a deck file gives in `art`. All share one outline, as in a comic."""
    outline = {"stroke_linejoin": "round", "stroke_linecap": "round", "fill": "none"}
    return {
        name: element("g", re.sub(r"\n *", "", body), stroke=INK, stroke_width=3, **outline)
        for sheet in sorted(Path(__file__).with_name("drawings").glob("*.svg"))
        for name, body in _DRAWING.findall(sheet.read_text(encoding="utf-8"))
    }
