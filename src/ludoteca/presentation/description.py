"""A game in words: for a terminal, a screen reader and the lines beside a board."""

from __future__ import annotations

import json
from collections.abc import Sequence

from ludoteca.core.outcome import Outcome
from ludoteca.core.state import State
from ludoteca.core.text import ENGLISH, Text, Translator, joined, rendered
from ludoteca.presentation.panels import Panel
from ludoteca.presentation.parts import surroundings_of
from ludoteca.presentation.perspective import Perspective


class Description(Perspective):
    def board_text(self, state: State) -> str:
        """The board in ASCII."""
        return json.dumps(state.view(self.viewer))

    def board_lines(self, state: State) -> Sequence[Text | str]:
        """The board for a terminal. A game whose table has words on it writes this instead."""
        return [self.board_text(state)]

    def spoken_lines(self, state: State) -> Sequence[Text | str]:
        """The board for someone who cannot see it."""
        return self.board_lines(state)

    def ending(self, state: State, outcome: Outcome) -> Text:
        """Why the game ended as it did."""
        return self.game.rulebook.ending(outcome.reason)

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
        lines += [
            line for panel in surroundings_of(self).panels(state) for line in _panel_lines(panel)
        ]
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
