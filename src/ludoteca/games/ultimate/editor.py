"""Setting up a position of Ultimate."""

from __future__ import annotations

from ludoteca.core.game import Game
from ludoteca.core.position import bad_position
from ludoteca.core.text import Text
from ludoteca.games.ultimate.rules import REGION_NAMES
from ludoteca.presentation.editing import GridEditor

_REGION = "r"


class UltimateEditor(GridEditor):
    sides = "xo"
    kept_fields = ("region",)

    def __init__(self, game: Game) -> None:
        super().__init__(game, {"x": "X", "o": "O", _REGION: Text("Region to play")})

    def tapped(self, draft: str, tool: str, spot: str) -> str:
        if tool != _REGION:
            return super().tapped(draft, tool, spot)
        written, region = self.read(draft), REGION_NAMES[self.game.action_numbers[spot] // 9]
        return self.write(written, region="" if written.take("region") == region else region)

    def check(self, draft: str) -> None:
        super().check(draft)
        written = self.read(draft)
        crosses, noughts = map("".join(written.ranks).count, "xo")
        if crosses - noughts != written.seat:
            raise bad_position(
                Text(
                    "X has {crosses} marks and O has {noughts}, but they must be level on X's "
                    "turn, and X one ahead on O's",
                    crosses=crosses,
                    noughts=noughts,
                )
            )
