"""What tables and rooms have in common: each is an append-only list of events, and nothing else."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


class Event(BaseModel):
    model_config = ConfigDict(frozen=True)

    at: float = Field(default_factory=time.time)

    def amended(self, **changes: object) -> Self:
        """A new event like this one, happening now."""
        return self.model_copy(update={**changes, "at": time.time()})


class Opening(Event):
    """A stream's first event."""

    code: str | None = None
    """The short code that leads to it."""


class Stream(ABC):
    reader: ClassVar[TypeAdapter[Any]]
    opening: ClassVar[type[Opening]]

    def __init__(self, stream_id: str, events: Sequence[Event]) -> None:
        self.id = stream_id
        self.revision = 1
        """How many events there are."""
        self.changed_at = events[0].at
        for event in events[1:]:
            self.apply(event)

    def apply(self, event: Event) -> None:
        self._apply(event)
        self.revision += 1
        self.changed_at = event.at

    @abstractmethod
    def _apply(self, event: Event) -> None: ...

    def new_code(self, coming: Sequence[Event]) -> str | None:
        """A further key that these events make lead here."""
        return None

    def needs_scheduling(self, coming: Sequence[Event]) -> bool:
        """Whether, after these events, a server may have to act with nobody asking."""
        return False
