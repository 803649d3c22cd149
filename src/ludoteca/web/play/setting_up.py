"""What the set-up page asks while a game is being chosen. These routes are not public."""

from __future__ import annotations

from fastapi import APIRouter, Request

from ludoteca import language
from ludoteca.core.documents import Document
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.text import Text
from ludoteca.games import game_class
from ludoteca.web.http.bodies import GameChoice
from ludoteca.web.http.context import client_of, language_of, limits_of, translator_of, workers_of
from ludoteca.web.http.games import chosen_game

_DOCUMENT_COST = 3

router = APIRouter(prefix="/ui", include_in_schema=False)


@router.post("/seats")
async def seat_labels(request: Request, body: GameChoice) -> list[str]:
    """What each seat is to the one in seat 0."""
    limits_of(request).work.spend(client_of(request))
    game = await chosen_game(request, body)
    return [_label(game, seat).render(translator_of(request)) for seat in range(game.seats)]


def _label(game: Game, seat: int) -> Text:
    side = game.rulebook.side(seat)
    if len(set(game.teams)) == game.seats:
        return side
    if game.teams[seat] == game.teams[0]:
        return Text("{side}, your partner", side=side)
    return Text("{side}, an opponent", side=side)


@router.post("/documents")
async def read_document(request: Request, game: str, option: str) -> dict[str, str | None]:
    """Check an uploaded file, and give it back as the option's value."""
    limits_of(request).work.spend(client_of(request), _DOCUMENT_COST)
    file = await request.body()
    return await workers_of(request).read(_read, game, option, file, language_of(request))


def _read(game_id: str, option: str, file: bytes, chosen: str) -> dict[str, str | None]:
    kind, translator, preview = game_class(game_id), language.translator(chosen), None
    document = kind.option(option)
    if not isinstance(document, Document):
        raise LudotecaError("bad_option", Text("That option does not take a file."))
    text = document.read_file(file)
    title = document.title_of(text).render(translator)
    if kind().picture().previews_documents:
        own = kind(None, **{option: text})
        preview = own.picture().diagram(own.new_state(), translator=translator)
    return {"text": text, "title": title, "preview": preview}
