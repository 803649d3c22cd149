"""Writes SVG: single elements for the art, and whole diagrams."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape

from ludoteca.core.text import ENGLISH, Text, Translator, rendered
from ludoteca.presentation.scene import PLATE, Layout, Mark, Pile, Scene

FONT = "system-ui, 'Segoe UI', Roboto, 'DejaVu Sans', 'Libertinus Serif', sans-serif"


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """`stroke_width=2` becomes `stroke-width="2"`. Children are markup, and are not escaped."""
    written = "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def lettering(words: str, x: float, y: float, **attributes: str | float) -> str:
    """Text centred on a point."""
    placed = {"text_anchor": "middle", "dy": ".35em", "font_family": FONT, **attributes}
    return element("text", escape(words), x=x, y=y, **placed)


def gradient(name: str, *stops: tuple[float, str], radial: bool = False, **shape: float) -> str:
    return element(
        "radialGradient" if radial else "linearGradient",
        *(element("stop", offset=offset, stop_color=colour) for offset, colour in stops),
        id=name,
        **shape,
    )


def draw(
    layout: Layout,
    scene: Scene,
    title: str,
    translator: Translator = ENGLISH,
    plates: Sequence[tuple[Text, Text | None]] = (),
) -> str:
    """`plates` has each seat's name and tally."""
    marks = [mark for mark in scene.marks if not mark.on_pick]
    used = {pile.shape for pile in scene.piles} | {mark.shape for mark in marks}
    shapes = [
        element("g", shape, id=f"shape-{name}")
        for name, shape in layout.shapes.items()
        if name in used
    ]
    body = "".join(
        [
            element("title", escape(title)),
            element("defs", layout.paints, *shapes),
            layout.backdrop,
            *(_mark(layout, mark, translator) for mark in marks if not mark.over),
            *_pieces(layout, scene.piles),
            *_counters(layout, scene),
            *(_mark(layout, mark, translator) for mark in marks if mark.over),
            *_plates(layout, scene, plates, translator),
        ]
    )
    # A notebook puts many diagrams in one page, where their ids must not meet.
    prefix = f"d{zlib.crc32(body.encode()):x}-"
    for opening in (' id="', 'href="#', "url(#"):
        body = body.replace(opening, opening + prefix)
    return element(
        "svg",
        body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(layout.width)} {number(layout.height)}",
        width=layout.width * 0.7,
        height=layout.height * 0.7,
        role="img",
    )


def _use(shape: str, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    placed = f"translate({number(x)} {number(y)}) rotate({number(turn)}) scale({number(scale)})"
    return element("use", href=f"#shape-{shape}", transform=placed)


def _pieces(layout: Layout, piles: Sequence[Pile]) -> Iterator[str]:
    """Piles on one spot share its slots, as they do in the browser."""
    filled: Counter[str] = Counter()
    for pile in piles:
        spot = layout.spots[pile.at]
        for index in range(filled[pile.at], filled[pile.at] + pile.count):
            east, south, turn = spot.slots[index % len(spot.slots)] if spot.slots else (0, 0, 0)
            yield _use(pile.shape, spot.x + east, spot.y + south, turn, spot.scale)
        filled[pile.at] += pile.count


def _counters(layout: Layout, scene: Scene) -> Iterator[str]:
    for name, spot in layout.spots.items():
        if spot.counter:
            total = sum(pile.count for pile in scene.piles if pile.at == name)
            x, y = spot.x + spot.counter[0], spot.y + spot.counter[1]
            yield lettering(str(total), x, y, **layout.pens["counter"])


def _plates(
    layout: Layout, scene: Scene, plates: Sequence[tuple[Text, Text | None]], translator: Translator
) -> Iterator[str]:
    size = layout.width / 36
    places = [layout.plates[place] for place in scene.seating] or layout.plates
    for (x, y), lines in zip(places, plates, strict=False):
        box = {"width": layout.width * PLATE[0], "height": layout.width * PLATE[1]}
        corner = {"x": x - box["width"] / 2, "y": y - box["height"] / 2}
        yield element("rect", **corner, **box, rx=size, fill="#12261a", opacity=0.88)
        for line, down in zip(lines, (-0.6, 0.6), strict=True):
            words = rendered(line, translator)
            yield lettering(words, x, y + down * size, fill="#fff", font_size=size)


def _mark(layout: Layout, mark: Mark, translator: Translator) -> str:
    spot = layout.spots[mark.at]
    pen = layout.pens.get(mark.shape, {})
    if mark.to:
        end = layout.spots[mark.to]
        return element("line", x1=spot.x, y1=spot.y, x2=end.x, y2=end.y, **pen)
    words = lettering(rendered(mark.text, translator), spot.x, spot.y, **pen) if mark.text else ""
    return _use(mark.shape, spot.x, spot.y) + words
