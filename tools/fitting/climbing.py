"""Improves weights by the results of games alone, with simultaneous perturbation (SPSA)."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ludoteca.primitives.rng import Rng

Values = dict[str, float]
Contest = Callable[[Values, Values, int], float]
"""Plays two sets of weights on one seed, from both sides. It gives the first's lead, -1 to 1."""

_PACE = 4.0
"""Over the root of the contests: the share of a nudge that the first one's result moves by."""


class Knob(NamedTuple):
    start: float
    nudge: float
    """About the least change that shows in play."""
    least: float = -math.inf
    most: float = math.inf

    def turned(self, value: float, nudges: float) -> float:
        return min(max(value + nudges * self.nudge, self.least), self.most)


def climb(knobs: Mapping[str, Knob], contest: Contest, contests: int, seed: int) -> Values:
    """Nudges all weights at random, plays that against the opposite, and leans to the winner."""
    rng, values = Rng(seed), {name: knob.start for name, knob in knobs.items()}

    def moved(signs: list[int], nudges: float) -> Values:
        return {
            name: knob.turned(values[name], sign * nudges)
            for sign, (name, knob) in zip(signs, knobs.items(), strict=True)
        }

    for number in range(contests):
        signs = [2 * rng.below(2) - 1 for _ in knobs]
        # These seeds are negative, and the figures' never are, so no figure is taken on them.
        if lead := contest(moved(signs, 1), moved(signs, -1), -1 - rng.roll()):
            values = moved(signs, lead * _PACE / math.sqrt(contests) * (1 - number / contests))
    return values
