"""A game as a board: what is drawn, and the gestures that play it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ludoteca.core.state import State
from ludoteca.core.text import ENGLISH, Text, Translator
from ludoteca.presentation.description import Description
from ludoteca.presentation.editing import Editor
from ludoteca.presentation.scene import Gesture, Layout, Mark, Scene, Spot
from ludoteca.presentation.svg import draw, element


class Picture(Description):
    """The plainest picture: the view as text, and a button for each action."""

    themes: ClassVar[Mapping[str, Text]] = {}
    """Other looks for the board, the usual one first."""
    side_shapes: ClassVar[Sequence[str]] = ()
    """The shape that stands for each seat."""
    cover_length: ClassVar[int] = 0
    """How many actions into a game its cover is."""
    touch_tip: ClassVar[Text | None] = None
    """What a player with no mouse would not find out alone."""
    footnote: ClassVar[Text | None] = None
    """Said on all of the game's pages."""
    previews_documents: ClassVar[bool] = False
    """Whether the first position shows what a user's own file holds."""
    turns_round: ClassVar[bool] = True
    """Whether the board has a near side and a far side."""
    has_plates: ClassVar[bool] = False
    """Whether the seats stand round a table, each with its name on the layout."""

    def layout(self, flipped: bool, theme: str, translator: Translator) -> Layout:
        paper = element("rect", width=720, height=160, rx=16, fill="#fbf4e2")
        pens = {"view": {"fill": "#3d3426", "font-size": "22"}}
        return Layout(720, 160, paper, {"view": Spot(360, 80)}, {"view": ""}, pens=pens)

    def scene(self, state: State, trail: Sequence[str]) -> Scene:
        """`trail` names the actions of the latest turn, which may still be going on."""
        return Scene(marks=[Mark("view", "view", text=self.board_text(state))])

    def gesture(self, state: State, action: int) -> Gesture:
        return Gesture(state.action_name(action))

    def gestures(self, state: State) -> list[Gesture]:
        """With the `dial`, they must reach every legal action of a player."""
        return [self.gesture(state, action) for action in state.legal_actions()]

    def meant(self, state: State, origin: str | None, target: str) -> str | None:
        """The action that a gesture which was not offered stands for, so that it can be refused."""
        return target if target in self.game.action_numbers else None

    def why_not(self, state: State, origin: str | None, target: str) -> Text | None:
        """Why a tap on `target`, with the piece on `origin` picked up, plays nothing."""
        if (name := self.meant(state, origin, target)) is None:
            return None
        action = self.game.action_numbers.get(name)
        if action is not None and state.allows(action):
            return None
        code = self.game.why_unknown(name) if action is None else state.why_illegal(action)
        return Text("You cannot do that: {reason}.", reason=self.game.rulebook.refusal(code))

    def hops(self, before: State, action: str) -> Sequence[tuple[str, str]]:
        """Pieces' journeys, one by one, where two scenes alone would not tell them."""
        return ()

    def editor(self) -> Editor | None:
        return None

    def cover(self, state: State, translator: Translator) -> str:
        """The picture that stands for the game, given a state `cover_length` actions in."""
        return self.diagram(state, translator=translator)

    def diagram(
        self,
        state: State,
        trail: Sequence[str] = (),
        flipped: bool = False,
        theme: str = "",
        translator: Translator = ENGLISH,
    ) -> str:
        """A whole SVG document."""
        layout = self.layout(flipped, theme, translator)
        plates = [(self.name(seat), self.tally(state, seat)) for seat in range(len(layout.plates))]
        title = self.game.rulebook.name.render(translator)
        return draw(layout, self.scene(state, trail), title, translator, plates)
