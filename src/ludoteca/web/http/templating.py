"""Renders pages. In a template `_("...")` is a `Text`, and every `Text` is translated on output."""

from __future__ import annotations

from pathlib import Path

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2.runtime import Context

from ludoteca import language
from ludoteca.bots.external import EXTERNAL_BOTS
from ludoteca.classroom.work import CHANCES_OF_TOTALS
from ludoteca.core.text import Text
from ludoteca.learning import lessons, puzzles
from ludoteca.session.people import LONGEST_NICKNAME, phrases_of
from ludoteca.web.http.addresses import USUAL_CAUSES
from ludoteca.web.http.context import LANGUAGE_COOKIE, language_of

STATIC = Path(__file__).parents[1] / "static"
_YEAR = 365 * 24 * 3600


@jinja2.pass_context
def _translate(context: Context, value: object) -> object:
    if isinstance(value, Text):
        return value.render(language.translator(context["language"]))
    return value


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("ludoteca.web"),
    autoescape=True,
    finalize=_translate,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    _=Text,
    languages=language.LANGUAGES,
    external_bots=EXTERNAL_BOTS,
    has_lessons=lambda game: bool(lessons.shipped(game.id)),
    has_puzzles=lambda game: bool(puzzles.shipped(game.id)),
    chances_of_totals=CHANCES_OF_TOTALS,
    phrases_of=phrases_of,
    usual_causes=USUAL_CAUSES,
    longest_nickname=LONGEST_NICKNAME,
)


def page(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    chosen = language_of(request)
    html = _templates.get_template(template).render(
        address=request.url,
        language=chosen,
        script_texts=language.messages_under(STATIC, chosen),
        **values,
    )
    response = HTMLResponse(html, status)
    if "lang" in request.query_params:
        response.set_cookie(LANGUAGE_COOKIE, chosen, max_age=_YEAR, httponly=True)
    return response
