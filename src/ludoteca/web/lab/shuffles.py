"""The page on shuffles."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ludoteca.lab.decks import DECKS, shown
from ludoteca.lab.experiments import USUAL_SHUFFLER, examine_shuffle
from ludoteca.lab.shuffles import METHODS
from ludoteca.web.lab.forms import experiment

router = APIRouter()


@router.get("/lab/shuffles")
async def shuffles(request: Request) -> HTMLResponse:
    return await experiment(
        request,
        "shuffles.html",
        examine_shuffle,
        USUAL_SHUFFLER,
        methods=METHODS,
        decks=DECKS,
        shown=shown,
    )
