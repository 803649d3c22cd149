"""The logo, as the pictures that a home screen or Windows wants."""

from __future__ import annotations

import struct

import typst

from ludoteca.web.http.templating import STATIC

_PAGE = b"""
#let (side, margin) = (sys.inputs.side, sys.inputs.margin).map(each => float(each) * 1pt)
#set page(width: side, height: side, margin: margin, fill: if margin > 0pt { rgb("#33200f") })
#image(bytes(sys.inputs.logo), format: "svg", width: 100%)
"""


def icon(side: int, margin: float = 0) -> bytes:
    """A PNG. With a margin, as a share of the side, it fills its square and can be cut round."""
    logo = (STATIC / "logo.svg").read_text("utf-8")
    given = {"logo": logo, "side": str(side), "margin": str(side * margin)}
    made = typst.compile(_PAGE, format="png", ppi=72, sys_inputs=given, ignore_system_fonts=True)
    assert isinstance(made, bytes)
    return made


def windows_icon() -> bytes:
    """An ICO file: a header, an entry for each size, and then their PNGs."""
    pictures = {side: icon(side) for side in (16, 24, 32, 48, 64, 256)}
    entries, offset = [], 6 + 16 * len(pictures)
    for side, picture in pictures.items():
        entries.append(struct.pack("<4B2H2I", *[side % 256] * 2, 0, 0, 1, 32, len(picture), offset))
        offset += len(picture)
    return b"".join([struct.pack("<3H", 0, 1, len(pictures)), *entries, *pictures.values()])
