"""Who is looking at a game: whose secrets they see, from where, and by what names."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Self

from ludoteca.core.game import Game
from ludoteca.core.outcome import Outcome
from ludoteca.core.text import Text


class Perspective:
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

    def name(self, seat: int) -> Text:
        return self.names[seat] if self.names else self.game.rulebook.side(seat)
