"""A position as an SVG or PNG file."""

from __future__ import annotations

from ludoteca.core.errors import LudotecaError
from ludoteca.core.state import State
from ludoteca.core.text import Text, quoted
from ludoteca.sheets.typesetting import compiled

MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png"}

_PNG_PAGE = b"""
#set page(width: 1200pt, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.data), format: "svg", width: 100%)
"""


def diagram(state: State, format: str = "svg", flipped: bool = False) -> bytes:
    """The file's content. `flipped` shows the board from the second seat's side."""
    return encode(state.game.picture().diagram(state, flipped=flipped), format)


def encode(svg: str, format: str) -> bytes:
    if format not in MEDIA_TYPES:
        valid = ", ".join(MEDIA_TYPES)
        raise LudotecaError(
            "unknown_format",
            Text(
                "There is no format {given}. The formats: {valid}.",
                valid=valid,
                given=quoted(format),
            ),
        )
    if format == "svg":
        return svg.encode()
    return compiled(_PNG_PAGE, svg, format="png", ppi=72)
