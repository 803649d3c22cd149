"""Fanorona as it is shown: ivory and basalt on carved rosewood."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.common.view.board_art import Look, Plan
from ludoteca.games.common.view.materials import groove, wood
from ludoteca.games.common.view.picture import PiecesPicture
from ludoteca.games.common.view.stones import diamond_stone, ringed_stone, sheen
from ludoteca.games.fanorona.rules import FanoronaState
from ludoteca.presentation.scene import Mark
from ludoteca.presentation.svg import element


def _rosewood(plan: Plan) -> str:
    dimples = [element("circle", cx=spot.x, cy=spot.y, r=10) for spot in plan.points.values()]
    return (
        wood(plan.width, plan.height, "#b5653c", "#843d22", corner=30)
        + groove(plan.lines, 4, "#42190b", "#f6c496")
        + element("g", *dimples, fill="#42190b")
    )


class FanoronaPicture(PiecesPicture):
    cover_length = 2
    look = Look(
        surface=_rosewood,
        ink="#ffe9cf",
        pieces={
            "light": ringed_stone("ivory", "#8d7850"),
            "dark": diamond_stone("basalt", "#b9bfc6"),
        },
        paints=sheen("ivory", "#fffef8", "#f1e6ca", "#c4b189")
        + sheen("basalt", "#6b727b", "#2c3036", "#101215"),
    )

    def marks(self, state: State) -> Sequence[Mark]:
        return [Mark("barred", point) for point in state.view(None)["visited"]]

    def label(self, name: str, victims: int) -> Text | None:
        if name.endswith("A"):
            return Text("Approach: take {count}", count=victims)
        return Text("Withdraw: take {count}", count=victims) if victims else None

    def prompt(self, state: State) -> Text:
        board = cast(FanoronaState, state)
        if board.visited:
            return Text("Capture again with the same piece, or end the turn.")
        if board.can_capture():
            return Text("A capture is compulsory.")
        return Text("Move a piece.")
