"""The page for teachers, and the lesson plans."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ludoteca.classroom.plans import all_plans
from ludoteca.web.http.problems import nothing_here
from ludoteca.web.http.templating import page

router = APIRouter(include_in_schema=False)


@router.get("/rooms")
async def teach(request: Request) -> HTMLResponse:
    return page(request, "classroom/teach.html", plans=all_plans().values())


@router.get("/plans/{name}")
async def lesson_plan(request: Request, name: str) -> HTMLResponse:
    if name not in all_plans():
        raise nothing_here()
    return page(request, "classroom/plan.html", plan=all_plans()[name])
