"""A game's clock, worked out from the times of its events."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict, Field, StrictInt, model_validator

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text

LONGEST_SITTING = 3 * 3600
_DAY = 24 * 3600


class TimeControl(BaseModel):
    """Either `seconds` for the whole game, or `days` for each turn."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    seconds: StrictInt | None = Field(None, ge=1, le=LONGEST_SITTING)
    increment: StrictInt = Field(0, ge=0, le=180, description="Seconds added after each turn.")
    days: StrictInt | None = Field(None, ge=1, le=14)

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> TimeControl:
        if (self.seconds is None) == (self.days is None) or (self.days and self.increment):
            cause = Text("give seconds, with or without an increment, or else days")
            raise LudotecaError("bad_request", cause)
        return self


class Clock:
    def __init__(self, control: TimeControl, seats: int) -> None:
        self.control = control
        self._allowance = float(control.seconds or _DAY * (control.days or 0))
        self._left = [self._allowance] * seats
        self.running: int | None = None
        self._since = 0.0
        # A fast clock waits until everyone has had a turn, and so is known to be there.
        self._yet_to_move = set() if control.days else set(range(seats))

    def left(self, now: float) -> list[float]:
        spent = max(now - self._since, 0)
        return [
            max(left - spent * (seat == self.running), 0) for seat, left in enumerate(self._left)
        ]

    def deadline(self) -> float | None:
        return None if self.running is None else self._since + self._left[self.running]

    def stop(self, at: float) -> None:
        self._left = self.left(at)
        self.running = None

    def start(self, seat: int, at: float) -> None:
        if not self._yet_to_move:
            self.running, self._since = seat, at

    def end_turn(self, seat: int) -> None:
        if self.control.days:
            self._left[seat] = self._allowance
        elif not self._yet_to_move:
            self._left[seat] += self.control.increment
        self._yet_to_move.discard(seat)
