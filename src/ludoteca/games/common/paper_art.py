"""Line art that the printed kits share: tokens, chips and dice."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from ludoteca.core.text import Text
from ludoteca.games.common.paper import Drawing, Figure, Label, placed
from ludoteca.games.common.view.die_art import box, pips
from ludoteca.presentation.svg import element, number

BLACK, GREY, WHITE = "#000", "#888", "#fff"
SPARES = 2
TOKEN = 21
"""The side of the square that a small piece is cut out on."""

BOARD = Text("The board")
PIECES = Text("The pieces")
CUT_OUT = Text("Glue this sheet to card if you can, and cut along the dashed lines.")
FOLD = Text("Cut along the dashed lines, fold along the solid ones, and glue the tabs inside.")
CREDIT = Text("The rules follow the descriptions of LoBoGames (UFRGS).")

_VALUES = (1, 5, 10, 50, 100, 500, 1000)
_SMALL_CHANGE = 5
_BROAD = re.compile(r'[^>]*stroke-width="(1[1-9]|[2-9]\d)"')
_NET = {(0, 0): 1, (1, 0): 2, (2, 0): 6, (3, 0): 5, (1, -1): 3, (1, 1): 4}


def path(steps: str, width: float = 0.35, **paint: str | float) -> str:
    return element("path", d=steps, stroke_width=width, **paint)


def circle(radius: float, width: float = 0.35, **paint: str | float) -> str:
    return element("circle", r=radius, stroke_width=width, **paint)


def hatching(radius: float, gap: float, width: float) -> str:
    """Slanted lines that fill a disc."""
    lines = int(radius / gap)
    chords = ((gap * n, math.sqrt(radius**2 - (gap * n) ** 2)) for n in range(-lines, lines + 1))
    steps = "".join(f"M{number(-half)} {number(y)}H{number(half)}" for y, half in chords)
    return path(steps, width, transform="rotate(-45)", stroke_linecap="butt")


def in_greys(art: str) -> str:
    """Art that was drawn for the screen, with black outlines and only a light wash of toner."""

    def repaint(paint: re.Match[str]) -> str:
        digits = paint[2] if len(paint[2]) == 6 else "".join(2 * digit for digit in paint[2])
        red, green, blue = bytes.fromhex(digits)
        light = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
        is_wash = paint[1] == "fill" or _BROAD.match(art, paint.end())
        if light < 0.17:
            light = 0
        elif is_wash:
            light = min(0.7 + 0.4 * light, 1)
        elif light == 1:
            light = 0.4  # What it stood out against is now pale.
        return f'{paint[1]}="#{f"{round(255 * light):02x}" * 3}"'

    repainted = re.sub(r'\b(fill|stroke)="#([0-9a-f]{6}|[0-9a-f]{3})"', repaint, art)
    return element("g", repainted, stroke="none")


def with_spares(name: Text, needed: int) -> Text:
    return Text("{name}: {needed}, and {spares} to spare", name=name, needed=needed, spares=SPARES)


def at_the_start(diagram: Drawing, first: Text) -> Figure:
    return Figure(Text("The starting position. First to play: {side}.", side=first), diagram)


def marker(name: Text, side: float = TOKEN) -> Drawing:
    radius = side / 2 - 1.5
    label = Label(name, 0, 0, side / 2, (1.5 * radius, radius), bold=True)
    return Drawing(side, side, circle(radius, 0.8) + circle(radius - 1.3, 0.25), [label])


def change(total: int) -> dict[int, int]:
    """How many chips of each value make up a total, with some small ones among them."""
    counts = {}
    for value, above in pairwise(_VALUES):
        count = min(total // value, _SMALL_CHANGE)
        counts[value] = count + (total - count * value) % above // value
        total -= counts[value] * value
    counts[_VALUES[-1]] = total // _VALUES[-1]
    return {value: count for value, count in counts.items() if count}


def chip(value: int) -> Drawing:
    """Each value has a rim of its own."""
    rank, radius = _VALUES.index(value), TOKEN / 2 - 1.5
    art = circle(radius, 0.5) + circle(radius - 2.2, 0.25)
    for notch in range(4 * rank):
        stroke = path(f"M0 {radius}v-2.2", 2.4 / rank**0.7, stroke_linecap="butt")
        art += placed(stroke, 0, 0, turn=90 * notch / rank)
    size = 19 if value < 100 else 14
    return Drawing(TOKEN, TOKEN, art, [Label(str(value), 0, 0, size, bold=True)])


def chips(total: int, holders: int) -> list[Drawing]:
    counts = change(total)
    ones = [chip(1)] * SPARES
    return ones + [each for value, n in counts.items() for each in [chip(value)] * n * holders]


def _pips(face: int, side: float, chinese: bool) -> str:
    return placed(element("g", pips(face, chinese, BLACK, BLACK), stroke="none"), 0, 0, side / 100)


def dice(faces: Sequence[int], side: float, chinese: bool = False) -> Drawing:
    """In a row."""
    pitch = 1.12 * side
    art = "".join(
        placed(
            box(side, side, rx=side / 6) + _pips(face, side, chinese),
            pitch * (place - (len(faces) - 1) / 2),
            0,
        )
        for place, face in enumerate(faces)
    )
    return Drawing(pitch * len(faces), pitch, art)


def die_to_fold(chinese: bool = False) -> Drawing:
    """A cross of six faces, with a tab for each of the seven edges that must be glued."""
    side = 26
    # In faces, from the top left corner of the row of four.
    outline = (
        "M0 0l.2-.25h.5L1 0V-1H2V0l.3-.25h.5L3 0l.2-.25h.6L4 0l.25.2v.6L4 1"
        "l-.2.25h-.6L3 1l-.2.25h-.5L2 1V2H1V1l-.3.25h-.5L0 1Z"
    )
    cuts = path(outline, 0.35 / side, stroke_dasharray="0.09 0.06")
    folds = path("M0 0H4V1H0M1 0V1M2 0V1M3 0V1", 0.25 / side)
    art = placed(cuts + folds, -2.125 * side, -side / 2, side) + "".join(
        placed(_pips(face, side, chinese), (column - 1.625) * side, row * side)
        for (column, row), face in _NET.items()
    )
    return Drawing(4.25 * side + 2, 3 * side + 2, art)
