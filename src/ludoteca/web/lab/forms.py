"""A lab page is a form in its address, so that a teacher can bookmark or share any experiment."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, percent
from ludoteca.lab import checks
from ludoteca.lab.generators import NAMED, Generator, generator
from ludoteca.web.http.context import client_of, limits_of, workers_of
from ludoteca.web.http.templating import page

Asked = Mapping[str, str]

KINDS = {name: source for name, source in NAMED.items() if name == source.kind}
PRESETS = {
    "middle-square": Text("Middle square"),
    "lcg": Text("The handout's congruential"),
    "fibonacci": Text("Lagged Fibonacci"),
    "randu": Text("RANDU, a famous bad one"),
    "recipes": Text("Numerical Recipes"),
}

_EXPERIMENT_COST = 10


def chosen_generator(asked: Asked, usual: str) -> Generator:
    """A form sends the fields of every kind, each named like `lcg.m`."""
    name = asked.get("generator", usual)
    fields = {
        key.partition(".")[2]: value for key, value in asked.items() if key.startswith(f"{name}.")
    }
    return generator(name, **{key: value for key, value in fields.items() if value.strip()})


def _form_values(asked: Asked, usual: str) -> dict[str, Any]:
    """What was typed stays in the form, even if it was refused."""
    try:
        chosen = chosen_generator(asked, usual)
    except LudotecaError:
        chosen = NAMED.get(asked.get("generator", usual), NAMED[usual])
    values = {
        f"{kind}.{name}": " ".join(map(str, value)) if isinstance(value, tuple) else value
        for kind, source in {**KINDS, chosen.kind: chosen}.items()
        for name, value in source.parameters().items()
    }
    return {**values, **asked, "generator": chosen.kind}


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
        form=_form_values(asked, usual),
        found=found,
        mistake=mistake,
        kinds=KINDS,
        presets=PRESETS,
        checks=checks,
        percent=percent,
        **more,
    )
