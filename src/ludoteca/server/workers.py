"""What a host offers for work that takes long."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

from ludoteca.core.state import State

Arguments = TypeVarTuple("Arguments")
Brief = TypeVar("Brief")
Result = TypeVar("Result")


class Workers(Protocol):
    async def think(
        self,
        job: Callable[[State, Brief, float], Result],
        state: State,
        brief: Brief,
        seconds: float,
    ) -> Result:
        """Run one of the bots' jobs on a copy of the state, for at most so many seconds."""

    async def read(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Run any other long job."""
