"""The page on which a position is set up by hand. The `/ui` routes are not public."""

from __future__ import annotations

import asyncio
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.text import Text
from ludoteca.presentation.editing import Editor
from ludoteca.presentation.scene import Gesture
from ludoteca.sheets.diagrams import MEDIA_TYPES, encode
from ludoteca.web.http.bodies import GameChoice
from ludoteca.web.http.context import client_of, limits_of, translator_of
from ludoteca.web.http.games import chosen_game, game_in_query, presets_of
from ludoteca.web.http.problems import nothing_here
from ludoteca.web.http.responses import download, drawn
from ludoteca.web.http.templating import page

_LONGEST_POSITION = 500
_PICTURE_COST = 5

router = APIRouter(include_in_schema=False)


class Draft(GameChoice):
    position: str | None = Field(None, max_length=_LONGEST_POSITION)
    """None is the start."""


class Edit(Draft):
    empty: bool = False
    tap: tuple[str, str] | None = None
    """A tool, and a spot."""
    turn: Literal[0, 1] | None = None
    count: tuple[int, int] | None = None
    """Which of the editor's counts, and its value."""


def _editor_of(game: Game) -> Editor:
    editor: Editor | None = game.picture().editor()
    if not editor:
        raise nothing_here()
    return editor


@router.get("/games/{game_id}/editor")
async def editor_page(request: Request, game_id: str) -> HTMLResponse:
    game = game_in_query(request, game_id, "position")
    tools, presets = _editor_of(game).tools, presets_of(type(game)())
    return page(request, "play/editor.html", game=game, tools=tools, presets=presets)


@router.post("/ui/editor/layout")
async def layout(request: Request, body: GameChoice, theme: str = "") -> Response:
    editor = _editor_of(await chosen_game(request, body))
    gestures = [Gesture(spot, target=spot, cue="none") for spot in editor.spots]
    board = editor.game.picture().layout(False, theme, translator_of(request))
    return drawn(request, {"layout": board, "gestures": gestures})


def _edited(editor: Editor, edit: Edit) -> str:
    draft = (edit.position or editor.game.new_state().position()).strip()
    counts = editor.counts(draft)
    if edit.tap and edit.tap[0] in editor.tools and edit.tap[1] in editor.spots:
        return editor.tapped(draft, *edit.tap)
    if edit.turn is not None:
        return editor.with_turn(draft, edit.turn)
    if edit.count and edit.count[0] in range(len(counts)):
        number, value = edit.count
        return editor.with_count(draft, number, max(min(value, counts[number].most), 0))
    return editor.emptied() if edit.empty else draft


def _fault(editor: Editor, draft: str) -> Text | None:
    try:
        editor.check(draft)
    except LudotecaError as error:
        return Text("This position is impossible: {cause}.", cause=error.text)
    if outcome := editor.game.new_state(draft).outcome():
        ending = editor.game.rulebook.ending(outcome.reason)
        return Text("The game is already over here. {ending}", ending=ending)
    return None


@router.post("/ui/editor")
async def change(request: Request, edit: Edit) -> Response:
    editor = _editor_of(await chosen_game(request, edit))
    try:
        draft = _edited(editor, edit)
    except LudotecaError as error:
        text = Text("That is not a position of this game: {cause}.", cause=error.text)
        raise LudotecaError(error.code, text) from None
    facts = {
        "position": draft,
        "scene": editor.scene(draft),
        "turn": editor.turn(draft),
        "counts": editor.counts(draft),
        "fault": _fault(editor, draft),
    }
    return drawn(request, facts)


@router.post("/ui/editor/diagram")
async def diagram(
    request: Request, body: Draft, format: Literal["svg", "png"], theme: str = ""
) -> Response:
    limits_of(request).work.spend(client_of(request), _PICTURE_COST)
    game = await chosen_game(request, body)
    state = _editor_of(game).game.new_state(body.position)
    svg = game.picture().diagram(state, theme=theme, translator=translator_of(request))
    picture = await asyncio.to_thread(encode, svg, format)
    return download(picture, MEDIA_TYPES[format], f"{game.id}.{format}")
