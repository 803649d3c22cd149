"""All that the table page shows at one moment, as data in the reader's language."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from fastapi import Request, Response

from ludoteca.bots.chance import must_pick_up
from ludoteca.core.history import is_tentative, latest_turn
from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.core.text import Text, Translator
from ludoteca.presentation.picture import Picture
from ludoteca.server.bot_turns import seconds_left_to_bet
from ludoteca.session import commands, narration, offers, seating, viewpoint
from ludoteca.session.people import phrases_of
from ludoteca.session.presence import Presence
from ludoteca.session.rematch import may_rematch
from ludoteca.session.table import Table
from ludoteca.web.http.context import translator_of
from ludoteca.web.play.models import facts_of

_SPEECH_SECONDS = 8


@lru_cache
def _encoder(translator: Translator) -> json.JSONEncoder:
    def plain(part: object) -> object:
        if isinstance(part, Text):
            return part.render(translator)
        return {name: field for name, field in vars(part).items() if field is not None}

    return json.JSONEncoder(default=plain, separators=(",", ":"), check_circular=False)


def encode(value: object, translator: Translator) -> str:
    """JSON, with each `Text` translated and each dataclass as an object."""
    return _encoder(translator).encode(value)


def drawn(request: Request, value: object) -> Response:
    return Response(encode(value, translator_of(request)), media_type="application/json")


def trail_of(table: Table, length: int) -> list[str]:
    return [] if table.game.has_secrets else latest_turn(table.history, length)


def position_frame(
    table: Table, picture: Picture, length: int, state: State, before: State | None
) -> dict[str, Any]:
    """The board after `length` actions. Given the state `before` the last, that one is animated."""
    trail, seats = trail_of(table, length), range(table.game.seats)
    return {
        "length": length,
        "toAct": state.player,
        "near": picture.near if picture.has_plates else 0,
        "scene": picture.scene(state, trail),
        "panels": picture.panels(state),
        "hops": picture.hops(before, trail[-1]) if before and trail else (),
        "tallies": [picture.tally(state, seat) for seat in seats],
        "badges": [picture.badge(state, seat) for seat in seats],
        "phase": None if state.player == OVER else picture.phase(state),
        "pause": picture.pause(state) * table.opened.pace,
        "comment": table.comments.get(length),
    }


def _latest(table: Table, picture: Picture) -> dict[str, Any]:
    steps = zip(reversed(table.history), reversed(table.choosers), strict=True)
    chosen_by = next((chooser for step, chooser in steps if not step.is_act), None)
    picture = picture.at_end_of(table.declared, chosen_by)
    return position_frame(table, picture, len(table.history), table.state, table.before)


@lru_cache(maxsize=8)
def _shared_part(table: Table, number: int, translator: Translator) -> str:
    """A board is the same for all who watch, and is asked for by each in turn."""
    return encode(_latest(table, table.picture), translator)


def is_worth_drawing(table: Table) -> bool:
    """The middle of a deal is not, nor the instant before real dice are picked up."""
    if table.opened.referee:
        return table.player < 0 or not must_pick_up(table.state)
    return table.player != CHANCE or table.picture.pause(table.state) > 0


def _steps(table: Table, picture: Picture, known: int) -> list[tuple[int, Text | str, list[Text]]]:
    """Who acted, and either the action's name or what the journal says of it."""
    steps, book = table.history[known:], table.game.rulebook
    if picture.tells_story:
        lines = narration.told(table, picture, known)
        return [(step.seat, "", own) for step, own in zip(steps, lines, strict=True)]
    return [(s.seat, "?" if table.game.has_secrets else book.action(s.action), []) for s in steps]


def _controls(table: Table, picture: Picture, acting: bool) -> dict[str, Any]:
    state = table.state
    return {
        "viewer": picture.viewer,
        "gestures": picture.gestures(state) if acting else [],
        "guide": picture.guide(state) if acting else None,
        "dial": picture.dial(state) if acting else None,
        "detail": picture.prompt(state) if acting else None,
    }


def _veiled(table: Table, held: Sequence[int]) -> dict[str, Any]:
    """What a shared device shows only once the player to act has it in hand."""
    picture = viewpoint.picture_from(table, held, table.player, table.player)
    return {**_latest(table, picture), **_controls(table, picture, acting=True)}


def _people(table: Table, presence: Presence, token_hash: str | None) -> dict[str, Any]:
    held, seats = table.seats_with(token_hash), range(table.game.seats)
    may_hand_over = seating.may_hand_over(table, token_hash)
    is_choosing = not held or seating.may_change_seat(table, held)
    return {
        "names": [viewpoint.seat_name(table, held, seat) for seat in seats],
        "series": viewpoint.series_of(table, held),
        "places": viewpoint.places_to_join(table, held) if is_choosing else [],
        "speech": _speech(table),
        "abandonedIn": [
            seating.seconds_until_abandoned(table, seat, presence) if may_hand_over else None
            for seat in seats
        ],
    }


def _allowed(table: Table, token_hash: str | None) -> dict[str, bool]:
    held, seats = table.seats_with(token_hash), table.game.seats
    is_host = token_hash is not None and token_hash == table.opened.host
    return {
        "takeBack": not table.paused and offers.take_back_point(table, held) is not None,
        "undoStep": is_tentative(table.state, table.history, held) and not table.offer,
        "draw": offers.may_draw(table),
        "rematch": may_rematch(table) and not table.is_cancelled(),
        "hint": table.hints,
        "analyse": commands.may_analyse(table, held),
        "start": is_host and table.game.has_betting and len(table.open_seats()) < seats - 1,
        "copy": not table.keeps_secrets_from(held),
        "save": not table.keeps_secrets_from(()),
    }


def table_frame(
    table: Table, presence: Presence, token_hash: str | None, known: int, translator: Translator
) -> str:
    """`known` is how many actions of the history the page has been sent already."""
    held = table.seats_with(token_hash)
    picture, is_over = viewpoint.picture_for(table, held), table.player == OVER
    # The invitation covers the board until everyone has a seat.
    acting = table.may_act(held) and not table.is_waiting_for_people()
    is_veiled = acting and viewpoint.is_passed_round(table, held)
    own = {
        **facts_of(table, presence, held),
        **_controls(table, picture, acting and not is_veiled),
        **_people(table, presence, token_hash),
        "revision": table.revision,
        "veiled": _veiled(table, held) if is_veiled else None,
        "steps": _steps(table, picture, known),
        "slip": None if is_over else picture.slip(table.state),
        "timeToBet": seconds_left_to_bet(table, presence),
        "gathering": table.is_waiting_for_people(),
        "lastAction": table.last_action,
        "status": narration.status_of(table, held),
        "ending": narration.ending_of(table, held, picture),
        "ranking": narration.ranking_of(table, held),
        "warning": None if is_over else picture.warning(table.state),
        "asked": narration.question_of(table, held, picture),
        "notice": narration.notice_of(table, held, picture),
        "can": _allowed(table, token_hash),
    }
    if picture.tells_story or table.game.has_secrets:
        return encode({**_latest(table, picture), **own}, translator)
    return f"{_shared_part(table, table.number, translator)[:-1]},{encode(own, translator)[1:]}"


def _speech(table: Table) -> list[dict[str, object]]:
    now, spoken = time.time(), []
    for seat, said in table.said.items():
        if (seconds := said.at + _SPEECH_SECONDS - now) > 0:
            words = phrases_of(table.game)[said.phrase]
            if said.to is not None:
                words = words.filled(to=viewpoint.short_name(table, (), said.to))
            spoken.append({"seat": seat, "words": words, "seconds": seconds})
    return spoken
