"""The short guide for players and teachers. It is Markdown, so that the README can link to it."""

from __future__ import annotations

from functools import cache

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt

from ludoteca.web.http.context import language_of
from ludoteca.web.http.templating import STATIC, page

router = APIRouter(include_in_schema=False)


@cache
def _guide(language: str) -> str:
    text = (STATIC / "guide" / f"{language}.md").read_text("utf-8")
    html: str = MarkdownIt("commonmark", {"html": False}).enable("table").render(text)
    return html.replace('<img src="', '<img loading="lazy" src="/static/guide/')


@router.get("/guide")
async def guide(request: Request) -> HTMLResponse:
    return page(request, "learning/guide.html", guide=_guide(language_of(request)))
