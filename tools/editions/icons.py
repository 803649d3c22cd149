"""The logo, as the pictures that a home screen or Windows wants."""

from __future__ import annotations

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
