"""How freely a team has asked and run so far in a match, from what everyone saw."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass
class Habits:
    """Each share starts from that of a usual player, who counts as a few observations."""

    chances_to_ask: int = 0
    asks: int = 0
    answers: int = 0
    folds: int = 0

    def runs(self) -> float:
        return (self.folds + 0.6) / (self.answers + 1.5)

    def after_their_ask(self, chance: float) -> float:
        """Our chance in the hand, now that they have asked. One who always asks tells nothing."""
        restraint = 1 - (self.asks + 0.2) / (self.chances_to_ask + 1.2)
        return chance / (chance + (1 - chance) * (1 + 2.5 * restraint * restraint))


def read_habits(log: Sequence[dict[str, Any]], team: int) -> Habits:
    habits = Habits()
    may_ask = is_asked = False
    for entry in log:
        event = entry["event"]
        if event in ("hand", "eleven", "iron"):
            may_ask, is_asked = event == "hand", False
        elif event in ("play", "hide", "raise", "accept", "fold"):
            is_theirs = entry["seat"] % 2 == team
            if is_theirs:
                habits.chances_to_ask += may_ask
                habits.asks += event == "raise"
                habits.answers += is_asked
                habits.folds += is_asked and event == "fold"
            is_asked = event == "raise" and not is_theirs
            if event == "raise":
                may_ask = is_asked and entry["stake"] < 12
    return habits
