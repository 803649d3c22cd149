"""A lab page is a form in its address, so that a teacher can bookmark or share any experiment."""

from __future__ import annotations

from collections.abc import Callable

from fastapi import Request
from fastapi.responses import HTMLResponse

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, percent
from ludoteca.lab import checks
from ludoteca.lab.experiments import KINDS, Asked, form_values
from ludoteca.web.http.context import client_of, limits_of, workers_of
from ludoteca.web.http.templating import page

PRESETS = {
    "middle-square": Text("Middle square"),
    "lcg": Text("The handout's congruential"),
    "fibonacci": Text("Lagged Fibonacci"),
    "randu": Text("RANDU, a famous bad one"),
    "recipes": Text("Numerical Recipes"),
}

_EXPERIMENT_COST = 10


async def experiment(
    request: Request, template: str, run: Callable[[Asked], object], usual: str, **more: object
) -> HTMLResponse:
    limits_of(request).work.spend(client_of(request), _EXPERIMENT_COST)
    asked, found, mistake = dict(request.query_params), None, None
    try:
        found = await workers_of(request).read(run, asked)
    except LudotecaError as error:
        mistake = error.text
    return page(
        request,
        f"lab/{template}",
        422 if mistake else 200,
        form=form_values(asked, usual),
        found=found,
        mistake=mistake,
        kinds=KINDS,
        presets=PRESETS,
        checks=checks,
        percent=percent,
        **more,
    )
