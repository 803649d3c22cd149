"""The page that analyses a board game, and what it asks. The `/ui` routes are not public."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field

from ludoteca.bots import analysis, worker
from ludoteca.core.history import Step, latest_turn
from ludoteca.core.state import State
from ludoteca.session import commands
from ludoteca.session.frames import drawn
from ludoteca.session.table import Table
from ludoteca.web.http.context import (
    Token,
    client_of,
    limits_of,
    table_of,
    translator_of,
    workers_of,
)
from ludoteca.web.http.templating import page
from ludoteca.web.play.models import Body

_ACTIONS_AT_ONCE = 8
_SECONDS_FOR_A_BATCH, _SECONDS_FOR_A_POSITION = 0.7, 0.3
_SEARCH_COST = 3
_LONGEST_LINE = 500

router = APIRouter(include_in_schema=False)


class Line(Body):
    length: int
    """How far it follows the game."""
    actions: list[str] = Field(max_length=_LONGEST_LINE)


async def _open_to_analysis(request: Request, table_id: str, token: str | None) -> Table:
    table = await table_of(request, table_id)
    analysis.require_board_game(table.game)
    commands.require_analysis(table, table.seats_of(token))
    limits_of(request).work.spend(client_of(request), len(table.history) / 1000)
    return table


def _followed(table: Table, line: Line) -> tuple[State, State | None, list[Step]]:
    """The state at its end, the one before, and all the steps to there."""
    record, steps = table.record(), table.history[: line.length]
    state, before = record.state(line.length), record.state(line.length - 1) if steps else None
    for action in line.actions:
        before = state.copy()
        state.play(action)
        steps.append(Step(before.player, action))
    return state, before, steps


@router.get("/tables/{table_id}/analysis")
async def analysis_page(request: Request, table_id: str) -> HTMLResponse:
    table = await table_of(request, table_id)
    analysis.require_board_game(table.game)
    game, translator = table.game, translator_of(request)
    worded = {name: game.rulebook.action(name).render(translator) for name in game.action_names}
    words = {name: said for name, said in worded.items() if said != name}
    return page(
        request, "play/analysis.html", table=table, game=game, picture=table.picture, words=words
    )


@router.get("/ui/tables/{table_id}/reviews")
async def reviews(request: Request, table_id: str, start: int, token: Token) -> Response:
    """A few at a time, so that the graph grows as it is watched and no bot is kept waiting."""
    table = await _open_to_analysis(request, table_id, token)
    limits_of(request).work.spend(client_of(request), _SEARCH_COST)
    state = table.record().state(start)
    actions = [step.action for step in table.history[start : start + _ACTIONS_AT_ONCE]]
    found = await workers_of(request).think(worker.review, state, actions, _SECONDS_FOR_A_BATCH)
    return drawn(
        request,
        [
            {
                **vars(r),
                "words": analysis.in_words(table.game, r.before),
                "fault": analysis.fault_in_words(table.game, r),
            }
            for r in found
        ],
    )


@router.post("/ui/tables/{table_id}/lines")
async def explore(request: Request, table_id: str, line: Line, token: Token) -> Response:
    table = await _open_to_analysis(request, table_id, token)
    (state, before, steps), picture = _followed(table, line), table.picture
    outcome = state.outcome()
    position = {
        "scene": picture.scene(state, latest_turn(steps, len(steps))),
        "hops": picture.hops(before, steps[-1].action) if before else (),
        "gestures": picture.gestures(state),
        "ending": outcome and table.game.rulebook.announce(outcome, picture.ending(state, outcome)),
        "turn": None if outcome else table.game.rulebook.side(state.player),
    }
    return drawn(request, position)


@router.post("/ui/tables/{table_id}/judgements")
async def judgement(request: Request, table_id: str, line: Line, token: Token) -> Response:
    table = await _open_to_analysis(request, table_id, token)
    limits_of(request).work.spend(client_of(request), _SEARCH_COST)
    state = _followed(table, line)[0]
    found = await workers_of(request).think(worker.judge, state, None, _SECONDS_FOR_A_POSITION)
    return drawn(request, {"before": found, "words": analysis.in_words(table.game, found)})
