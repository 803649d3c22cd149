"""How long a search may go on."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import Final, final

from mypy_extensions import i64

_UNLIMITED: Final[i64] = 1 << 50
_LONGEST_STRIDE: Final[i64] = 64


@final
class Budget:
    """Ends after `iterations` or `seconds`, whichever is first, or once it is not wanted."""

    def __init__(
        self,
        seconds: float | None,
        iterations: int | None,
        is_wanted: Callable[[], bool] | None = None,
    ) -> None:
        self._is_wanted: Final = is_wanted
        self.timed: Final = seconds is not None
        self.seconds: Final = 0.0 if seconds is None else seconds
        self.iterations: Final[i64] = min(iterations or int(_UNLIMITED), int(_UNLIMITED))
        self.spent: i64 = 0
        self._started: Final = perf_counter()
        self._next_look: i64 = 1

    def spend(self) -> bool:
        """Count one iteration, and say whether there is room for another."""
        self.spent += 1
        if self.spent >= self.iterations:
            return False
        if self.spent >= self._next_look:
            if self.timed and perf_counter() - self._started >= self.seconds:
                return False
            if self._is_wanted is not None and not self._is_wanted():
                return False
            # Reading the clock costs as much as a short playout, so fast searches do it seldom.
            self._next_look = self.spent + min(1 + self.spent // 32, _LONGEST_STRIDE)
        return True
