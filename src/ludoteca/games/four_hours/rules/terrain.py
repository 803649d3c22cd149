"""A scenario and its variant as flat tables, with hexes and units by number."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.games.four_hours.scenario import RESULTS, Scenario, hex_name

SOVIET: Final[i64] = 0
AMERICAN: Final[i64] = 1
NOWHERE: Final[i64] = -1
POINTS: Final[i64] = 4
LAST_COLUMN: Final[i64] = 5

DD: Final[i64] = 0
DR: Final[i64] = 1
AR: Final[i64] = 2
AD: Final[i64] = 3

FACES: Final[i64] = 6
ROLL: Final[i64] = 6
END: Final[i64] = 7
STAY: Final[i64] = 8
ATTACK: Final[i64] = 9
"""Then an `attack` and a `with` for each hex, and a move for each unit and hex."""


@final
class Terrain:
    def __init__(self, scenario: Scenario, stacking: bool, forests: bool) -> None:
        hexes = scenario.hexes
        numbers = {at: number for number, at in enumerate(hexes)}
        self.size: Final[i64] = len(hexes)
        self.rounds: Final[i64] = scenario.rounds
        self.room: Final[i64] = 2 if stacking else 1
        self.hex_names: Final = [hex_name(at) for at in hexes]
        self.around: Final = vec[i64]([numbers.get(n, -1) for at in hexes for n in at.around()])
        """Six for each hex, in a ring."""
        self.forest: Final = vec[i64]([int(at in scenario.forests) for at in hexes])
        wood_cost = 2 if forests else 0
        self.cost: Final = vec[i64]([wood_cost if at in scenario.forests else 1 for at in hexes])
        """0 where nobody may go."""
        self.unreached: Final = vec[i64]([POINTS + 1] * len(hexes))
        """What each hex costs until a way to it is found. It is quicker to copy than to make."""
        self.towns: Final = vec[i64]([numbers[at] for at in scenario.towns.values()])
        self.combat: Final = vec[i64]([RESULTS.index(c) for row in scenario.combat for c in row])
        self.unit_names: Final = [name for army in scenario.armies for name in army]
        self.start: Final = vec[i64]([numbers[h] for a in scenario.armies for h in a.values()])
        self.units: Final[i64] = len(self.unit_names)
        self.soviets: Final[i64] = len(scenario.armies[0])
        self.first_with: Final[i64] = ATTACK + self.size
        self.first_move: Final[i64] = ATTACK + 2 * self.size
        self._east: Final = vec[i64]([at.column for at in hexes])
        self._slant: Final = vec[i64]([at.row - (at.column + 1) // 2 for at in hexes])

    def action_names(self) -> list[str]:
        starts = ["attack ", "with ", *[f"{unit}-" for unit in self.unit_names]]
        plain = ["1", "2", "3", "4", "5", "6", "roll", "end", "stay"]
        return plain + [start + name for start in starts for name in self.hex_names]

    def move(self, unit: i64, to: i64) -> i64:
        return self.first_move + unit * self.size + to

    def side_of(self, unit: i64) -> i64:
        return SOVIET if unit < self.soviets else AMERICAN

    def first_unit(self, side: i64) -> i64:
        return self.soviets * side

    def after_last_unit(self, side: i64) -> i64:
        return self.soviets if side == SOVIET else self.units

    def distance(self, one: i64, other: i64) -> i64:
        east, slant = self._east[one] - self._east[other], self._slant[one] - self._slant[other]
        return (_size(east) + _size(slant) + _size(east + slant)) >> 1

    def result(self, face: i64, differential: i64) -> i64:
        """`face` counts from 0."""
        return self.combat[FACES * face + min(differential, LAST_COLUMN)]


def _size(number: i64) -> i64:
    return number if number >= 0 else -number
