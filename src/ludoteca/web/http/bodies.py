"""What the bodies of many routes have in common."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from ludoteca.core.game import Game
from ludoteca.games import game_class
from ludoteca.session.clock import TimeControl


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class GameChoice(Body):
    game: str = Field(examples=["oware"])
    rules: str | None = Field(None, description="A preset.", examples=["abapa"])
    options: dict[str, Any] | None = Field(None, description="These win over the preset.")
    clock: TimeControl | None = None

    def load(self) -> Game:
        return game_class(self.game)(self.rules, **self.options or {})


class Problem(BaseModel):
    code: str = Field(description="Stable, for programs.")
    message: str = Field(description="For people, in the language of `Accept-Language`.")


_MEANINGS = {
    403: "The token is false, or does not allow this.",
    404: "There is no such thing.",
    409: "The number is stale, or this cannot be done now.",
    422: "The request is malformed, or the action is illegal.",
    429: "Too many requests; see `Retry-After`.",
}


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in statuses}
