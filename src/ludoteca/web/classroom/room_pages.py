"""The pages of a room, and the one where a code is typed."""

from __future__ import annotations

from fastapi import APIRouter, Request, WebSocket
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.classroom.lesson import find_room
from ludoteca.classroom.room import return_key
from ludoteca.core.errors import NotFound
from ludoteca.games import game_ids, load
from ludoteca.learning import puzzle_files
from ludoteca.session.tokens import as_code, hash_of
from ludoteca.web.classroom.room_feed import follow_room
from ludoteca.web.http.codes import resolve
from ludoteca.web.http.context import repository_of
from ludoteca.web.http.games import presets_of
from ludoteca.web.http.templating import page

router = APIRouter(include_in_schema=False)


@router.get("/join")
async def join(request: Request, code: str = "") -> Response:
    try:
        found = await resolve(request, code) if code else None
    except NotFound as error:
        digits = as_code(code)
        if digits and (
            room := await repository_of(request).store.stream_for(return_key(hash_of(digits)))
        ):
            return RedirectResponse(f"/rooms/{room}#{digits}", 303)
        return page(request, "setup/join.html", 404, typed=code[:20], message=error.text)
    if found is None:
        return page(request, "setup/join.html", typed="", message=None)
    try:
        return RedirectResponse(
            f"/rooms/{(await find_room(repository_of(request), found)).id}", 303
        )
    except NotFound:
        return RedirectResponse(f"/tables/{found}", 303)


@router.get("/rooms/{room_id}")
async def pupils_room(request: Request, room_id: str) -> HTMLResponse:
    return page(
        request, "classroom/room.html", room=await find_room(repository_of(request), room_id)
    )


@router.get("/rooms/{room_id}/desk")
async def teachers_desk(request: Request, room_id: str) -> HTMLResponse:
    room = await find_room(repository_of(request), room_id)
    games = [load(game_id) for game_id in game_ids()]
    presets = {game.id: presets_of(game) for game in games}
    puzzled = [game for game in games if puzzle_files.shipped(game.id)]
    return page(
        request, "classroom/desk.html", room=room, games=games, puzzled=puzzled, presets=presets
    )


@router.websocket("/ui/rooms/{room_id}/live")
async def live_room(socket: WebSocket, room_id: str) -> None:
    await follow_room(socket, room_id)
