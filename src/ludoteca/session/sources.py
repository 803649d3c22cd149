"""The time and the chance that a host hands to its tables."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from ludoteca.session.tokens import CODE_LENGTH, ID_LENGTH, ID_LETTERS


@dataclass(frozen=True)
class Sources:
    now: Callable[[], float]
    """In seconds since 1970."""
    uptime: Callable[[], float]
    """Seconds that never leap, not even when a laptop wakes."""
    chance: Random
    """Deals, throws and ids come from it, so on a server nobody must be able to foresee it."""

    def today(self) -> str:
        """As a record's tag has it."""
        return f"{date.fromtimestamp(self.now()):%Y.%m.%d}"

    def new_id(self) -> str:
        return "".join(self.chance.choice(ID_LETTERS) for _ in range(ID_LENGTH))

    def new_code(self) -> str:
        """Digits, which nobody has to spell out."""
        return f"{self.chance.randrange(10**CODE_LENGTH):0{CODE_LENGTH}}"
