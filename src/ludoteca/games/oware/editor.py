"""Setting up a position of Oware. Seeds come from the stores, and go back to them."""

from __future__ import annotations

from collections.abc import Sequence

from ludoteca.core.text import Text
from ludoteca.games.oware.rules import HALF, PIT_NAMES, SEEDS, read_position
from ludoteca.presentation.editing import Count, Editor
from ludoteca.presentation.scene import Pile, Scene

_STORES = (12, 13)


def _written(counts: list[int], seat: int) -> str:
    return "-".join([*map(str, counts), "SN"[seat]])


class OwareEditor(Editor):
    tools = {"+": "+1", **{str(seeds): str(seeds) for seeds in (0, 1, 2, 3, 4, 6, 12)}}  # noqa: RUF012
    spots = tuple(PIT_NAMES)

    def emptied(self) -> str:
        return _written([0] * 12 + [HALF, HALF], 0)

    def tapped(self, draft: str, tool: str, spot: str) -> str:
        (counts, seat), pit = read_position(draft), PIT_NAMES.index(spot)
        counts[pit] = min(counts[pit] + 1, SEEDS) if tool == "+" else int(tool)
        while sum(counts) < SEEDS:
            counts[min(_STORES, key=counts.__getitem__)] += 1
        for _ in range(min(sum(counts) - SEEDS, sum(counts[12:]), 2 * SEEDS)):
            counts[max(_STORES, key=counts.__getitem__)] -= 1
        return _written(counts, seat)

    def turn(self, draft: str) -> int:
        return read_position(draft)[1]

    def with_turn(self, draft: str, seat: int) -> str:
        return _written(read_position(draft)[0], seat)

    def counts(self, draft: str) -> Sequence[Count]:
        side, stores = self.game.rulebook.side, read_position(draft)[0][12:]
        return [
            Count(Text("Store: {side}", side=side(seat)), seeds, SEEDS)
            for seat, seeds in enumerate(stores)
        ]

    def with_count(self, draft: str, number: int, value: int) -> str:
        counts, seat = read_position(draft)
        counts[12 + number], counts[13 - number] = value, max(SEEDS - sum(counts[:12]) - value, 0)
        return _written(counts, seat)

    def scene(self, draft: str) -> Scene:
        counts = zip([*PIT_NAMES, "store0", "store1"], read_position(draft)[0], strict=True)
        return Scene([Pile(spot, "seed", min(seeds, SEEDS)) for spot, seeds in counts if seeds])
