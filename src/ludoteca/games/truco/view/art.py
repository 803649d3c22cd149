"""Playing cards, with indices large enough for a phone, and the other things on a Truco table."""

from __future__ import annotations

from ludoteca.games.common.view.marks import GOLD, GREEN, SKY
from ludoteca.presentation.svg import element, lettering

WIDTH, HEIGHT = 96, 134
INK, RED, PAPER, CHALK = "#1c1a22", "#c4161c", "#fffdf6", "#f6efd9"

_SUITS = {
    "d": "M0-50Q16-22 38 0 16 22 0 50-16 22-38 0-16-22 0-50Z",
    "h": "M0 46C-18 20-46 2-46-20A23 23 0 0 1 0-24 23 23 0 0 1 46-20C46 2 18 20 0 46Z",
    "s": "M0-50C16-26 44-10 44 11A21 21 0 0 1 5 21Q6 40 18 48H-18Q-6 40-5 21A21 21 0 0 1-44 11"
    "C-44-10-16-26 0-50Z",
    "c": "M-12-9A22 22 0 1 1 12-9 22 22 0 1 1 5 19Q6 40 18 48H-18Q-6 40-5 19A22 22 0 1 1-12-9Z",
}
_HEADWEAR = {
    "K": "M-15 9-18-10-8-1 0-14 8-1 18-10 15 9Z",
    "Q": "M-15 9Q-20-6-10-3-8-13 0-11 8-13 10-3 20-6 15 9Z",
    "J": "M-13-13H13V0Q13 10 0 16-13 10-13 0Z",
}

PAINTS = "".join(element("path", id=f"suit-{suit}", d=path) for suit, path in _SUITS.items()) + (
    element(
        "pattern",
        element("path", d="M0 6 6 0 12 6 6 12Z", fill="none", stroke="#f3d9a4", opacity=0.7),
        id="lattice",
        width=12,
        height=12,
        patternUnits="userSpaceOnUse",
    )
)


def outline(grow: float = 0, scale: float = 1, **paint: str | float) -> str:
    width, height = WIDTH * scale + 2 * grow, HEIGHT * scale + 2 * grow
    corner = max(9 * scale + grow, 3)
    return element(
        "rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=corner, **paint
    )


def _blank() -> str:
    shadow = outline(1, fill="#000", opacity=0.3, transform="translate(1 3)")
    return shadow + outline(fill=PAPER, stroke="#8d8672")


def _pip(suit: str, x: float, y: float, scale: float) -> str:
    colour = RED if suit in "dh" else INK
    placed = f"translate({x} {y}) scale({scale})"
    return element("use", href=f"#suit-{suit}", fill=colour, transform=placed)


def _joker() -> str:
    cap = "M-26 26Q-24 0-38-2-22-16-9 6-10-18 0-26 10-18 9 6 22-16 38-2 24 0 26 26Z"
    bells = "".join(
        element("circle", cx=x, cy=y, r=5, fill="#e2a514") for x, y in ((-38, 1), (0, -26), (38, 1))
    )
    hat = element("g", element("path", d=cap, fill="#6b2f9c"), bells, transform="translate(0 24)")
    return hat + lettering("3½", -14, -40, fill="#6b2f9c", font_size=42, font_weight=700)


def face(name: str, manilha: str | None = None) -> str:
    """A manilha has a gold edge, and its name on a ribbon."""
    rank, suit = name[0], name[1]
    if rank == "X":
        return _blank() + _joker()
    colour = RED if suit in "dh" else INK
    parts = [_blank(), lettering(rank, -21, -38, fill=colour, font_size=50, font_weight=700)]
    if rank in _HEADWEAR:
        hat = {"fill": "#e2a514", "stroke": "#7a5500", "transform": "translate(23 -39)"}
        parts.append(element("path", d=_HEADWEAR[rank], **hat))
    else:
        parts.append(_pip(suit, 25, -40, 0.24))
    parts.append(_pip(suit, 0, 13 if manilha else 22, 0.5 if manilha else 0.62))
    if manilha:
        parts += [
            outline(fill="none", stroke=GOLD, stroke_width=6),
            element("rect", x=-50, y=42, width=100, height=26, rx=7, fill=GOLD),
            lettering(manilha, 0, 55, fill=INK, font_size=17, font_weight=700),
        ]
    return "".join(parts)


def back() -> str:
    medal = element("circle", r=17, fill="#8e1c24", stroke="#f3d9a4", stroke_width=2)
    clubs = element("use", href="#suit-c", fill="#f3d9a4", transform="scale(.2)")
    return (
        _blank() + outline(-6, fill="#8e1c24") + outline(-6, fill="url(#lattice)") + medal + clubs
    )


def _trick_dot(fill: str, sign: str) -> str:
    pen: dict[str, str | float] = {"stroke": INK, "stroke_width": 4.5, "stroke_linecap": "round"}
    return element("circle", r=16, fill=fill) + element("path", d=sign, fill="none", **pen)


def _shout() -> str:
    spikes = "M-150 0-118-17-128-48-76-40-52-68-8-47 36-70 62-42 122-50 114-18 150 0 116 18 128 48"
    spikes += " 74 41 50 68 6 47-38 70-64 42-124 50-116 18Z"
    return element(
        "path", d=spikes, fill=GOLD, stroke="#8e1c24", stroke_width=6, transform="scale(.74)"
    )


def table_shapes(hand_scale: float) -> dict[str, str]:
    return {
        "card-back": back(),
        "card": outline(5, hand_scale, fill="none", stroke=GREEN, stroke_width=5),
        "hide": outline(5, hand_scale, fill="#000", fill_opacity=0.35, stroke=GOLD, stroke_width=5)
        + element("path", d="M-34 0Q0 34 34 0M-22 12-30 26M0 17V33M22 12 30 26", **_EYELID),
        "hint": outline(9, hand_scale, fill="none", stroke=SKY, stroke_width=9),
        "best": outline(7, 0.86, fill="#fff", opacity=0.85),
        "won": _trick_dot(GREEN, "M-8 0-2 7 8-7"),
        "lost": _trick_dot("#ff9c88", "M-6-6 6 6M6-6-6 6"),
        "tied": _trick_dot(CHALK, "M-7-4H7M-7 4H7"),
        "shout": _shout(),
        "banner": element("rect", x=-230, y=-30, width=460, height=60, rx=30, fill="#17110b"),
        "team0": element("circle", r=30, fill="#fff6dc", stroke=INK, stroke_width=5),
        "team1": element("path", d="M0-36 36 0 0 36-36 0Z", fill="#8e1c24"),
        **dict.fromkeys(("score", "label", "stake", "number"), ""),
    }


_EYELID: dict[str, str | float] = {
    "fill": "none",
    "stroke": "#fff",
    "stroke_width": 7,
    "stroke_linecap": "round",
}
PENS = {
    "score": {"fill": "#fff", "font-size": "46", "font-weight": "700"},
    "stake": {"fill": GOLD, "font-size": "29", "font-weight": "700"},
    "label": {"fill": CHALK, "font-size": "23"},
    "number": {"fill": "#fff", "font-size": "30", "font-weight": "700"},
    "shout": {"fill": "#8e1c24", "font-size": "38", "font-weight": "900"},
    "banner": {"fill": GOLD, "font-size": "28", "font-weight": "700"},
}
