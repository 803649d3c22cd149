"""Setting up a position of pieces on points."""

from __future__ import annotations

from collections.abc import Sequence

from ludoteca.core.text import Text
from ludoteca.games.common.game import PiecesGame
from ludoteca.games.common.rules.pieces import SIDES, PiecesState
from ludoteca.presentation.editing import Count, GridEditor

_TOOLS = {
    "w": Text("Light"),
    "b": Text("Dark"),
    "W": Text("Light mullah"),
    "B": Text("Dark mullah"),
}


class PiecesEditor(GridEditor):
    sides = SIDES
    kept_fields = ("hands",)

    def __init__(self, game: PiecesGame) -> None:
        start = game.start()
        assert isinstance(start, PiecesState)
        super().__init__(game, {name: it for name, it in _TOOLS.items() if name in start.symbols()})
        self._most = int(game.setup.hand)

    def _hands(self, draft: str) -> list[int]:
        written = self.read(draft)
        hands = written.take_list("hands", {str(held): held for held in range(self._most + 1)})
        if len(hands) not in (0, 2):
            raise written.bad_field("hands")
        return hands or [0, 0]

    def tapped(self, draft: str, tool: str, spot: str) -> str:
        """A piece comes from its side's hand, once that side has no others to spare."""
        draft = super().tapped(draft, tool, spot)
        board = "".join(self.read(draft).ranks)
        for seat, held in enumerate(self._hands(draft)):
            spare = max(self._most - board.count(SIDES[seat]), 0)
            draft = self.with_count(draft, seat, min(held, spare))
        return draft

    def counts(self, draft: str) -> Sequence[Count]:
        side = self.game.rulebook.side
        return [
            Count(Text("In hand: {side}", side=side(seat)), held, self._most)
            for seat, held in enumerate(self._hands(draft))
            if self._most
        ]

    def with_count(self, draft: str, number: int, value: int) -> str:
        hands = self._hands(draft)
        hands[number] = value
        return self.write(self.read(draft), hands=f"{hands[0]},{hands[1]}" if any(hands) else "")
