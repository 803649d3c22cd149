"""The lab's front page, and the page on generators."""

from __future__ import annotations

from itertools import islice
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ludoteca import lab
from ludoteca.lab.checks import histogram
from ludoteca.lab.generators import Congruential, Generator, System
from ludoteca.lab.inputs import within
from ludoteca.web.http.templating import page
from ludoteca.web.lab.forms import Asked, chosen_generator, experiment

_USUAL = "lcg"
_SAMPLE = 5000
_MOST_STEPS = 200
_PLOT_SIDE = 1000

router = APIRouter()


def _sampled(source: Generator) -> dict[str, Any]:
    numbers = source.take(_SAMPLE)
    return {
        "histogram": histogram(numbers, source.modulus),
        "checks": lab.check_numbers(numbers, source.modulus),
        "points": [number * _PLOT_SIDE // source.modulus for number in numbers],
    }


def _examine(asked: Asked) -> dict[str, Any]:
    source, count = chosen_generator(asked, _USUAL), within("n", asked.get("n", 6), 1, _MOST_STEPS)
    return {
        "source": source,
        "steps": list(islice(source.workings(), count)),
        "period": lab.period(source),
        "conditions": lab.full_period(source) if isinstance(source, Congruential) else [],
        "samples": [_sampled(source), _sampled(System())],
        "size": _SAMPLE,
    }


@router.get("/lab")
async def front(request: Request) -> HTMLResponse:
    return page(request, "lab/front.html")


@router.get("/lab/generators")
async def generators(request: Request) -> HTMLResponse:
    return await experiment(request, "generators.html", _examine, _USUAL)
