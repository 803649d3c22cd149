"""Oware as it is shown: seeds in pits, and where a sowing would take them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ludoteca.core.outcome import Outcome
from ludoteca.core.state import OVER, State
from ludoteca.core.text import Plural, Text, Translator, joined
from ludoteca.games.oware.art import carved_board
from ludoteca.games.oware.editor import OwareEditor
from ludoteca.games.oware.rules import PIT_NAMES, sown_pits
from ludoteca.presentation.description import listed
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Pile, Scene


def _sowing(state: State, name: str) -> tuple[list[str], dict[str, int]]:
    """The pits that a move's seeds fall in, and how many seeds it captures from which."""
    pit = PIT_NAMES.index(name)
    before = state.view(None)["pits"]
    path = sown_pits(pit, before[pit])
    played = state.copy()
    played.play(name)
    after = played.view(None)["pits"]
    captured = {
        PIT_NAMES[sown]: before[sown] + path.count(sown) for sown in path[::-1] if not after[sown]
    }
    return [PIT_NAMES[sown] for sown in path], captured


class OwarePicture(Picture):
    side_shapes = ("south", "north")
    cover_length = 14
    touch_tip = Text("Hold a pit down to see where its seeds will fall.")

    def board_text(self, state: State) -> str:
        pits = state.view(None)["pits"]
        wall = "+----" * 6 + "+"

        def row(counts: list[int]) -> str:
            return "".join(f"| {seeds or '':>2} " for seeds in counts) + "|"

        def letters(names: str) -> str:
            return "".join(f"   {name} " for name in names).rstrip()

        north, south = row(pits[:5:-1]), row(pits[:6])
        return "\n".join([letters("fedcba"), wall, north, wall, south, wall, letters("ABCDEF")])

    def layout(self, flipped: bool, theme: str, translator: Translator) -> Layout:
        names = {
            name: Text("{side}, pit {pit}", side=self.game.rulebook.side(pit // 6), pit=name)
            for pit, name in enumerate(PIT_NAMES)
        }
        return replace(carved_board(flipped), shape_names={"seed": Text("seeds")}, spot_names=names)

    def spoken_lines(self, state: State) -> Sequence[Text | str]:
        counts = zip(PIT_NAMES, state.view(None)["pits"], strict=True)
        pits = [Text("{pit} has {seeds}", pit=name, seeds=seeds) for name, seeds in counts]
        return [listed(self.game.rulebook.side(seat), pits[6 * seat :][:6]) for seat in range(2)]

    def editor(self) -> OwareEditor:
        return OwareEditor(self.game)

    def scene(self, state: State, trail: Sequence[str]) -> Scene:
        view = state.view(None)
        counts = {f"store{seat}": score for seat, score in enumerate(view["scores"])}
        if state.player != OVER or not self.game.options["leftovers"]:
            counts.update(zip(PIT_NAMES, view["pits"], strict=True))
        piles = [Pile(spot, "seed", seeds) for spot, seeds in counts.items() if seeds]
        return Scene(piles, [Mark("last", name) for name in trail])

    def gesture(self, state: State, action: int) -> Gesture:
        name = state.action_name(action)
        path, captured = _sowing(state, name)
        preview = [Mark("harvest", pit) for pit in captured] or [
            Mark("landing", path[-1], over=True)
        ]
        preview += [
            Mark("badge", pit, text=f"+{seeds}", over=True) for pit, seeds in Counter(path).items()
        ]
        return Gesture(name, target=name, cue="playable", preview=preview)

    def hops(self, before: State, action: str) -> Sequence[tuple[str, str]]:
        path, captured = _sowing(before, action)
        harvest = [pit for pit, seeds in captured.items() for _ in range(seeds)]
        return [(action, pit) for pit in path] + [(pit, f"store{before.player}") for pit in harvest]

    def prompt(self, state: State) -> Text:
        row = state.view(None)["pits"][6 * state.player :][:6]
        if len(state.legal_actions()) < sum(seeds > 0 for seeds in row):
            return Text("Choose a pit that leaves your opponent a seed.")
        return Text("Choose a pit to sow.")

    def ending(self, state: State, outcome: Outcome) -> Text:
        why = super().ending(state, outcome)
        if state.player != OVER or outcome.reason == "majority":
            return why
        south, north = state.view(None)["scores"]
        count = Text("The stores decide, without the board's seeds: South {south}, North {north}.")
        if self.game.options["leftovers"]:
            count = Text("Each adds their own row to their store: South {south}, North {north}.")
        return joined([why, count.filled(south=south, north=north)], " ")

    def tally(self, state: State, seat: int) -> Text:
        return Plural("{count} seed", "{count} seeds", state.view(None)["scores"][seat])
