"""The bodies of the public API for tables."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from ludoteca.core.game import Game
from ludoteca.core.options import Value
from ludoteca.games import game_class
from ludoteca.lab.practice import Practice
from ludoteca.session.clock import TimeControl
from ludoteca.session.events import Proposal
from ludoteca.session.opening import ME, OPEN
from ludoteca.session.presence import SPECTATOR, Presence
from ludoteca.session.table import Table


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class GameChoice(Body):
    game: str = Field(examples=["oware"])
    rules: str | None = Field(None, description="A preset.", examples=["abapa"])
    options: dict[str, Any] | None = Field(None, description="These win over the preset.")
    clock: TimeControl | None = None

    def load(self) -> Game:
        return game_class(self.game)(self.rules, **self.options or {})


class NewTable(GameChoice):
    position: str | None = Field(None, description="Where to start, if not at the start.")
    seats: list[str] = Field(
        description="For each seat, `me`, `open` or a bot's level.", examples=[["me", "hard"]]
    )
    nickname: str | None = None
    nicknames: list[str | None] = Field([], description="By seat, for people on one device.")
    hints: StrictBool | None = Field(None, description="By default, on unless a seat is open.")
    pace: float = Field(1, ge=0, le=3, description="Scales the pauses in card and dice games.")
    referee: StrictBool = Field(False, description="People throw real dice, and enter each throw.")
    practice: Practice | None = Field(None, description="Deal Truco predictably, by a generator.")


class Fork(Body):
    length: StrictInt = Field(description="How many of the table's actions to keep.")
    seats: list[str]


class Numbered(Body):
    number: StrictInt = Field(description="The table's `number`, as the caller last saw it.")


class Action(Numbered):
    action: str = Field(description="One of the names in `legal`.", examples=["C"])


class Act(Numbered):
    text: str = Field(max_length=200, examples=["signal zap"])
    seat: StrictInt | None = Field(None, description="For a token that holds several.")


class Joining(Body):
    nickname: str | None = None
    seat: StrictInt | None = Field(default=None, description="By default, the first that is open.")
    team: StrictInt | None = Field(default=None, description="Any open seat of this team will do.")


class SeatChange(Body):
    seat: StrictInt = Field(description="An open one.")


class Rematch(BaseModel):
    order: list[StrictInt] | None = Field(
        None, description="For each seat of the next game, the present seat of whoever takes it."
    )


class Handover(Body):
    to: str = Field(
        description="A bot's level, from anyone seated; or `me`, from the seat's owner."
    )


class Phrase(Body):
    phrase: str = Field(examples=["good_game"])
    to: StrictInt | None = Field(None, description="The seat, for a phrase that is said to one.")


class Created(BaseModel):
    id: str
    token: str = Field(description="Holds every seat marked `me`. It is given only once.")


class Joined(BaseModel):
    seat: int
    token: str


class Result(BaseModel):
    returns: list[int]
    reason: str


class Player(BaseModel):
    nickname: str | None
    connected: bool


class Clocks(BaseModel):
    left: list[float] = Field(description="Seconds, by seat.")
    running: int | None


class Offer(BaseModel):
    proposal: Proposal
    seats: list[int] = Field(description="Those who agree so far.")


class Snapshot(BaseModel):
    id: str
    game: str
    options: dict[str, Value]
    seats: list[str] = Field(description="`me`, `person`, `open` or a bot's level.")
    held: list[int] = Field(description="The seats that the caller's token holds.")
    number: int = Field(description="Rises with every action, take-back and ending.")
    player: int = Field(description="The seat that is asked; -1 is chance, and -2 the end.")
    view: dict[str, Any]
    legal: list[str] = Field(description="The caller's actions; empty when it is not their turn.")
    outcome: Result | None
    players: list[Player]
    spectators: int
    code: str | None = Field(description="The short code, while a seat is open.")
    clock: Clocks | None
    offer: Offer | None
    paused: bool
    referee: bool = Field(description="Whether the throws are of real dice.")
    practice: Practice | None = Field(description="What deals, if the deals are predictable.")
    wins: list[int] = Field(description="By seat, over this game and those it is a rematch of.")
    rematch: str | None = Field(description="The next table, which the same tokens hold.")


def snapshot(
    table: Table, presence: Presence, held: Sequence[int], asked: int | None = None
) -> dict[str, Any]:
    """A `Snapshot` as plain data, which is much quicker to send to many sockets."""
    seat = table.point_of_view(held, asked)
    state = table.state
    legal = state.legal_actions() if seat is not None and table.may_act([seat]) else []
    return {
        **facts_of(table, presence, held),
        "options": table.opened.options,
        "view": state.view(seat),
        "legal": [state.action_name(action) for action in legal],
    }


def facts_of(table: Table, presence: Presence, held: Sequence[int]) -> dict[str, Any]:
    """The part of a snapshot that the page needs too."""
    outcome, clock, offer = table.outcome(), table.clock, table.offer
    return {
        "id": table.id,
        "game": table.game.id,
        "seats": [
            holder.bot or (ME if index in held else OPEN if holder.is_open else "person")
            for index, holder in enumerate(table.holders)
        ],
        "held": list(held),
        "number": table.number,
        "player": table.player,
        "outcome": outcome and vars(outcome),
        "players": [
            {"nickname": holder.nickname, "connected": presence.has(holder.token)}
            for holder in table.holders
        ],
        "spectators": presence.count(SPECTATOR),
        "code": table.opened.code if table.open_seats() else None,
        "clock": clock and {"left": clock.left(time.time()), "running": clock.running},
        "offer": offer and {"proposal": offer.proposal, "seats": offer.seats},
        "paused": table.paused,
        "referee": table.opened.referee,
        "practice": table.opened.practice and vars(table.opened.practice),
        "wins": table.wins(),
        "rematch": table.rematch,
    }


class Hint(BaseModel):
    number: int
    action: str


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
