"""The rules: a page for each game, the panel at a table, the set-up summary, and the diagrams."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from ludoteca import language
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.options import Value, spell
from ludoteca.core.text import Text
from ludoteca.presentation.handbook import Variant, handbook_of, names_besides, variant_options
from ludoteca.presentation.illustration import illustrate
from ludoteca.web.http.context import language_of, table_of, translator_of
from ludoteca.web.http.games import game_in_query
from ludoteca.web.http.problems import nothing_here
from ludoteca.web.http.templating import page

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class _Image:
    address: str
    alt: Text
    width: int
    height: int


@router.get("/games/{game_id}/rules")
async def rules_page(request: Request, game_id: str) -> HTMLResponse:
    game = game_in_query(request, game_id)
    presets = {name: type(game)(name) for name in (None, *game.presets)}
    return page(
        request,
        "rules/page.html",
        **_book(game),
        presets=[
            (game.presets[name].label if name else game.usual_rules, _query(each), each == game)
            for name, each in presets.items()
        ],
        variants=[(each, _switched(game, each)) for each in handbook_of(game).variants],
        other_names=names_besides(game, translator_of(request)),
        chosen=_plain_options(game) if _query(game) or "rules" in request.query_params else None,
    )


@router.get("/ui/tables/{table_id}/rules")
async def table_rules(request: Request, table_id: str) -> HTMLResponse:
    return page(request, "rules/beside.html", **_book((await table_of(request, table_id)).game))


@router.get("/ui/games/{game_id}/how-to-play")
async def how_to_play(request: Request, game_id: str) -> HTMLResponse:
    game = game_in_query(request, game_id)
    return page(request, "rules/brief.html", game=game, query=_query(game))


@router.get("/ui/games/{game_id}/diagrams/{name}/{index}.svg")
async def diagram(request: Request, game_id: str, name: str, index: int) -> Response:
    svg = _drawn(game_in_query(request, game_id), name, index, language_of(request))
    return Response(svg, media_type="image/svg+xml")


def _plain_options(game: Game) -> dict[str, Value]:
    """All but the user's own files, which no address holds."""
    return {o.name: game.options[o.name] for o in game.declared_options if o.kind != "document"}


def _query(game: Game) -> str:
    """What an address needs, from its `?` on, to name this game's options."""
    changed = {
        name: spell(value)
        for name, value in _plain_options(game).items()
        if value != game.option(name).default
    }
    return f"?{urlencode(changed)}" if changed else ""


def _switched(game: Game, variant: Variant) -> str:
    """The reader's other options are kept, unless the variant cannot be played with them."""
    try:
        return _query(type(game)(None, **variant_options(game, variant)))
    except LudotecaError:
        return _query(type(game)(None, **({} if variant.is_in_force(game) else variant.options)))


def _book(game: Game) -> dict[str, Any]:
    handbook = handbook_of(game)
    return {
        "game": game,
        "handbook": handbook,
        "images": _images(game),
        "stage_note": handbook.stage.note_for(game),
        "query": _query(game),
    }


@lru_cache(maxsize=64)
def _images(game: Game) -> Mapping[str, list[_Image]]:
    """Each address ends where the reader's language goes."""
    handbook, options = handbook_of(game), _query(game)
    ending = f"{options}&lang=" if options else "?lang="
    return {
        name: [
            _Image(f"/ui/games/{game.id}/diagrams/{name}/{index}.svg{ending}", each.alt, *each.size)
            for index, each in enumerate(illustrate(game, handbook.stage, diagram))
        ]
        for name, diagram in handbook.diagrams.items()
    }


@lru_cache(maxsize=256)
def _drawn(game: Game, name: str, index: int, chosen: str) -> str:
    handbook = handbook_of(game)
    diagram = handbook.diagrams.get(name)
    pictures = illustrate(game, handbook.stage, diagram) if diagram else []
    if not 0 <= index < len(pictures):
        raise nothing_here()
    return pictures[index].svg(language.translator(chosen))
