"""How a game is shown: in a terminal, in a diagram and in the browser."""

from __future__ import annotations

import copy
import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ludoteca.core.text import ENGLISH, Text, Translator, joined, rendered
from ludoteca.presentation.panels import Dial, Guide, Panel, Slip
from ludoteca.presentation.scene import Gesture, Layout, Mark, Scene, Spot
from ludoteca.presentation.svg import draw, element

if TYPE_CHECKING:
    from ludoteca.core.game import Game
    from ludoteca.core.outcome import Outcome
    from ludoteca.core.state import State


class Picture:
    """The plainest picture: the view as text, and a button for each action."""

    themes: ClassVar[Mapping[str, Text]] = {}
    """Other looks for the board, the usual one first."""
    side_shapes: ClassVar[Sequence[str]] = ()
    """The shape that stands for each seat."""
    cover_length: ClassVar[int] = 0
    """How many actions into a game its cover is."""
    touch_tip: ClassVar[Text | None] = None
    """What a player with no mouse would not find out alone."""
    chance_words: ClassVar[Text] = Text("Dealing…")
    """What is going on while chance acts."""
    footnote: ClassVar[Text | None] = None
    """Said on all of the game's pages."""
    previews_documents: ClassVar[bool] = False
    """Whether the first position shows what a user's own file holds."""
    turns_round: ClassVar[bool] = True
    """Whether the board has a near side and a far side."""
    tells_story: ClassVar[bool] = False
    """Whether the list of moves is the journal, in sentences, and not the actions' names."""

    viewer: int | None = None
    """Whose secrets to show. A picture of a game with secrets reads `view(viewer)` alone."""
    near = 0
    """The seat at the bottom, where seats stand round a table."""
    names: Sequence[Text] = ()
    held: Sequence[int] = ()
    """The seats that may act from this screen."""
    people: Sequence[int] = ()
    """The seats that no bot plays."""
    declared: Outcome | None = None
    """An ending that the state does not know of, such as a resignation."""
    chosen_by: int | None = None
    """Who chose the latest action, which a person may do in place of a bot on their team."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def seen_by(
        self,
        viewer: int | None,
        near: int = 0,
        names: Sequence[Text] = (),
        held: Sequence[int] = (),
        people: Sequence[int] = (),
    ) -> Self:
        twin = copy.copy(self)
        twin.viewer, twin.near, twin.names, twin.held = viewer, near, names, held
        twin.people = people or held
        return twin

    def at_end_of(self, declared: Outcome | None, chosen_by: int | None) -> Self:
        """For the latest position of a game, of which its table knows more than the state."""
        twin = copy.copy(self)
        twin.declared, twin.chosen_by = declared, chosen_by
        return twin

    @property
    def has_plates(self) -> bool:
        """Whether the seats stand round a table, each with its name on the layout."""
        return self.tells_story and not self.turns_round

    def name(self, seat: int) -> Text:
        return self.names[seat] if self.names else self.game.rulebook.side(seat)

    def board_text(self, state: State) -> str:
        """The board in ASCII."""
        return json.dumps(state.view(self.viewer))

    def board_lines(self, state: State) -> Sequence[Text | str]:
        """The board for a terminal. A game whose table has words on it writes this instead."""
        return [self.board_text(state)]

    def spoken_lines(self, state: State) -> Sequence[Text | str]:
        """The board for someone who cannot see it."""
        return self.board_lines(state)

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

    def ending(self, state: State, outcome: Outcome) -> Text:
        """Why the game ended as it did."""
        return self.game.rulebook.ending(outcome.reason)

    def dial(self, state: State) -> Dial | None:
        return None

    def guide(self, state: State) -> Guide | None:
        return None

    def slip(self, state: State) -> Slip | None:
        return None

    def hops(self, before: State, action: str) -> Sequence[tuple[str, str]]:
        """Pieces' journeys, one by one, where two scenes alone would not tell them."""
        return ()

    def panels(self, state: State) -> Sequence[Panel]:
        return ()

    def narrate(self, entry: dict[str, Any]) -> Text | None:
        """A sentence for an entry of the journal, if it deserves one."""
        return None

    def pause(self, state: State) -> float:
        """The seconds that people need to take in what has just happened.

        A page does not even draw a state with none, if chance is to act in it.
        """
        return 0

    def badge(self, state: State, seat: int) -> Text | None:
        """A word to pin on a seat's name plate."""
        return None

    def phase(self, state: State) -> Text | None:
        """The stage of the game, in games that have several."""
        return None

    def prompt(self, state: State) -> Text | None:
        """What the seat to act has to do."""
        return None

    def warning(self, state: State) -> Text | None:
        return None

    def tally(self, state: State, seat: int) -> Text | None:
        """How a seat stands, in a few words."""
        return None

    def text(
        self,
        state: State,
        translator: Translator = ENGLISH,
        declared: Outcome | None = None,
        asked: int | None = None,
        spoken: bool = False,
    ) -> str:
        """`declared` is an ending that the state does not know of; `asked`, a stand-in."""
        book = self.game.rulebook
        lines: list[Text | str | None] = [
            Text("{side}: {tally}", side=self.name(seat), tally=tally)
            for seat in range(self.game.seats)
            if (tally := self.tally(state, seat))
        ]
        lines += [line for panel in self.panels(state) for line in _panel_lines(panel)]
        if outcome := state.outcome() or declared:
            lines.append(book.announce(outcome, self.ending(state, outcome)))
        elif state.player >= 0:
            lines.append(
                Text("Turn: {side}", side=self.name(state.player if asked is None else asked))
            )
            is_asked = not self.game.has_secrets or self.viewer is not None
            lines += [self.phase(state), self.prompt(state) if is_asked else None]
            lines.append(self.warning(state))
        board = self.spoken_lines(state) if spoken else self.board_lines(state)
        shown = [*board, "", *filter(None, lines)]
        return "\n".join(rendered(line, translator) for line in shown)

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


def listed(title: Text | str, items: Sequence[Text | str]) -> Text:
    return joined([title, joined(items) if items else Text("none")], ": ")


def _panel_lines(panel: Panel) -> list[Text | str | None]:
    if panel.folded or panel.kind == "buttons":
        return []
    lines: list[Text | str | None] = [joined([panel.title, ""], ":")]
    for tile in panel.tiles:
        typed = dict.fromkeys(each.action or each.act for each in (tile, *tile.buttons))
        parts = [tile.figure, tile.title, tile.note, *(f"[{words}]" for words in typed if words)]
        lines.append(joined(["", *filter(None, parts)], "  "))
    return [*lines, panel.note]
