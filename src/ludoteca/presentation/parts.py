"""Optional parts of a picture. One that needs a part lists it among its base classes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.presentation.panels import Dial, Guide, Panel, Slip


class Narrator:
    """With this part, the list of moves is the journal in sentences, and not the actions' names."""

    chance_words: ClassVar[Text] = Text("Dealing…")
    """What is going on while chance acts."""

    def narrate(self, entry: dict[str, Any]) -> Text | None:
        """A sentence for an entry of the journal, if it deserves one."""
        return None

    def pause(self, state: State) -> float:
        """The seconds that people need to take in what has just happened.

        A page does not even draw a state with none, if chance is to act in it.
        """
        return 0


class Surroundings:
    """What stands round the board: panels, forms, and badges on the name plates."""

    add_on: ClassVar[str | None] = None
    """The folder, among the web app's scripts and templates, of any further controls."""

    def panels(self, state: State) -> Sequence[Panel]:
        return ()

    def dial(self, state: State) -> Dial | None:
        return None

    def guide(self, state: State) -> Guide | None:
        return None

    def slip(self, state: State) -> Slip | None:
        return None

    def badge(self, state: State, seat: int) -> Text | None:
        """A word to pin on a seat's name plate."""
        return None


_NARRATOR, _SURROUNDINGS = Narrator(), Surroundings()


def narrator_of(picture: object) -> Narrator:
    return picture if isinstance(picture, Narrator) else _NARRATOR


def surroundings_of(picture: object) -> Surroundings:
    return picture if isinstance(picture, Surroundings) else _SURROUNDINGS
