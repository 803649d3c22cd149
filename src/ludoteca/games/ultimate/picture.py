"""Ultimate as it is shown: marks, won regions, and the regions that are open for play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, Translator, joined
from ludoteca.games.ultimate.art import paper_board
from ludoteca.games.ultimate.editor import UltimateEditor
from ludoteca.games.ultimate.rules import LINES, REGION_NAMES
from ludoteca.presentation.description import listed
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Pile, Scene
from ludoteca.primitives.bits import members
from ludoteca.primitives.geometry import point_name

_REGIONS = {
    "nw": Text("north-west region"),
    "n": Text("north region"),
    "ne": Text("north-east region"),
    "w": Text("west region"),
    "c": Text("centre region"),
    "e": Text("east region"),
    "sw": Text("south-west region"),
    "s": Text("south region"),
    "se": Text("south-east region"),
}
_CELL_NAMES = {
    point_name(file, rank): joined(
        [point_name(file, rank), _REGIONS[REGION_NAMES[rank // 3 * 3 + file // 3]]]
    )
    for rank in range(9)
    for file in range(9)
}


class UltimatePicture(Picture):
    themes: ClassVar = {"africa": Text("Map of Africa"), "plain": Text("Plain board")}
    side_shapes = ("x", "o")
    cover_length = 31
    turns_round = False

    def board_text(self, state: State) -> str:
        """Cells that may be marked now are dots, and the other empty ones blank."""
        view = state.view(None)
        legal = {state.action_name(action) for action in state.legal_actions()}
        wall = "  +" + "-------+" * 3
        lines = [wall]
        for rank in reversed(range(9)):
            line = f"{rank + 1} |"
            for file, symbol in enumerate(view["ranks"][rank]):
                owner = view["regions"][REGION_NAMES[rank // 3 * 3 + file // 3]]
                if owner in "xo":
                    symbol = owner.upper()
                elif symbol == "." and point_name(file, rank) not in legal:
                    symbol = " "
                line += f" {symbol} |" if file % 3 == 2 else f" {symbol}"
            lines += [line, wall] if rank % 3 == 0 else [line]
        return "\n".join([*lines, "    a b c   d e f   g h i"])

    def layout(self, flipped: bool, theme: str, translator: Translator) -> Layout:
        board = paper_board(theme != "plain", translator)
        return replace(board, shape_names={"x": "X", "o": "O"}, spot_names=_CELL_NAMES)

    def spoken_lines(self, state: State) -> Sequence[Text | str]:
        piles, owners = self.scene(state, ()).piles, state.view(None)["regions"]
        titles = {"x": Text("Won by X"), "o": Text("Won by O"), "-": Text("Drawn")}
        return [
            *(listed(mark.upper(), [p.at for p in piles if p.shape == mark]) for mark in "xo"),
            *(
                listed(title, [_REGIONS[name] for name in owners if owners[name] == owner])
                for owner, title in titles.items()
                if owner in owners.values()
            ),
        ]

    def editor(self) -> UltimateEditor:
        return UltimateEditor(self.game)

    def scene(self, state: State, trail: Sequence[str]) -> Scene:
        view = state.view(None)
        piles = [
            Pile(point_name(file, rank), symbol)
            for rank, symbols in enumerate(view["ranks"])
            for file, symbol in enumerate(symbols)
            if symbol != "."
        ]
        marks = [Mark("open", region) for region in view["open"]]
        marks += [Mark("last", name) for name in trail]
        marks += [
            Mark("drawn" if owner == "-" else f"won-{owner}", region, over=True)
            for region, owner in view["regions"].items()
            if owner != "."
        ]
        marks += [Mark("last-edge", name, over=True) for name in trail]
        for line in LINES:
            regions = [REGION_NAMES[region] for region in members(line)]
            if {view["regions"][region] for region in regions} in ({"x"}, {"o"}):
                marks.append(Mark("strike", regions[0], to=regions[2], over=True))
        return Scene(piles, marks)

    def gesture(self, state: State, action: int) -> Gesture:
        name = state.action_name(action)
        played = state.copy()
        played.play(action)
        preview = [Mark("next", region, over=True) for region in played.view(None)["open"]]
        preview.append(Mark(f"ghost-{'xo'[state.player]}", name))
        return Gesture(name, target=name, preview=preview)

    def prompt(self, state: State) -> Text:
        regions = state.view(None)["open"]
        if len(regions) == 1:
            return Text("Play in the {region}.", region=_REGIONS[regions[0]])
        return Text("Play in any open region.")

    def tally(self, state: State, seat: int) -> Text:
        won = list(state.view(None)["regions"].values()).count("xo"[seat])
        return Plural("{count} region", "{count} regions", won)
