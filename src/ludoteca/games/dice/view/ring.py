"""Where the chairs stand round a dice table. They are counted clockwise from the near one."""

from __future__ import annotations

from typing import NamedTuple

from ludoteca.presentation.scene import Spot

WIDTH = 720
MOST_CHIPS_SHOWN = 14

_ROW = 148
"""The depth of a plate with its chips."""
_COLUMNS = {"left": 126, "middle": 360, "right": 594}
# A chair is its column, and its row from the top or, if negative, from the bottom.
_TEN = (
    *(("middle", -1), ("left", -1), ("left", -2), ("left", 1), ("left", 0)),
    *(("middle", 0), ("right", 0), ("right", 1), ("right", -2), ("right", -1)),
)
_CHAIRS_USED = {
    2: (0, 5),
    3: (0, 4, 6),
    4: (0, 4, 5, 6),
    5: (0, 1, 4, 6, 9),
    6: (0, 1, 4, 5, 6, 9),
    7: (0, 1, 3, 4, 6, 7, 9),
    8: (0, 1, 3, 4, 5, 6, 7, 9),
    9: (0, 1, 2, 3, 4, 6, 7, 8, 9),
    10: range(10),
}


class Ring(NamedTuple):
    height: float
    centre: float
    """The height of the middle of the space that the chairs leave free."""
    plates: list[tuple[float, float]]
    spots: dict[str, Spot]


def ring_of(seats: int, free_height: float) -> Ring:
    chairs = [_TEN[index] for index in _CHAIRS_USED[seats]]
    above, below = 1 + max(row for _, row in chairs), -min(row for _, row in chairs)
    height = 40 + _ROW * (above + below) + free_height
    plates: list[tuple[float, float]] = []
    spots = {}
    row_of_chips = [(8.5 * place, 0.0, 23.0 * place) for place in range(MOST_CHIPS_SHOWN)]
    for place, (column, row) in enumerate(chairs):
        x, inwards = _COLUMNS[column], 1 if row >= 0 else -1
        # The corners stand a little further in, which rounds the ring.
        depth = 66 + _ROW * (row if row >= 0 else -1 - row) + 14 * (column != "middle")
        y = depth if row >= 0 else height - depth
        plates.append((x, y))
        spots[f"chips{place}"] = Spot(x - 84, y + 73 * inwards, slots=row_of_chips)
        spots[f"wager{place}"] = Spot(x + 78, y + 73 * inwards)
    return Ring(height, 20 + _ROW * above + free_height / 2, plates, spots)
