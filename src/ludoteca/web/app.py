"""Puts the web app together."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import sqlalchemy as sql
from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from ludoteca.classroom.room import Room
from ludoteca.core.build import COMPILED, VERSION
from ludoteca.storage.store import Store
from ludoteca.tables.hall import Hall
from ludoteca.tables.table import Table
from ludoteca.tables.umpire import Umpire
from ludoteca.tables.workers import Workers
from ludoteca.web import (
    analysis_page,
    api,
    kits,
    lab,
    learning_pages,
    live,
    odds_pages,
    pages,
    plan_pages,
    records_api,
    rooms_api,
    rules_pages,
    setting_up,
    spoken,
    task_pages,
)
from ludoteca.web.context import hall_of
from ludoteca.web.guard import Guard
from ludoteca.web.limits import Limits
from ludoteca.web.problems import handle_problems
from ludoteca.web.reach import Reach
from ludoteca.web.templating import STATIC

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


async def healthz(request: Request) -> dict[str, str | int | bool]:
    """200 while the database takes writes, and 503 when it does not."""
    hall = hall_of(request)
    await hall.store.check_writable()
    return {"status": "ok", "version": VERSION, "compiled": COMPILED, "in_memory": len(hall)}


def create_app(engine: sql.Engine, reach: Reach) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        workers = app.state.workers = Workers()
        hall = app.state.hall = Hall(Store(engine), (Table, Room))
        umpire = Umpire(hall, workers)
        await umpire.start()
        yield
        await umpire.close()
        await hall.close()
        workers.close()

    # Windows' registry often calls scripts plain text, and a browser then refuses to run them.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    # FastAPI's own documentation pages load their scripts from another host.
    app = FastAPI(
        title="Ludoteca", version=VERSION, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.reach, app.state.limits = reach, Limits()
    for module in (
        api,
        records_api,
        rooms_api,
        live,
        setting_up,
        spoken,
        task_pages,
        plan_pages,
        analysis_page,
        odds_pages,
        rules_pages,
        kits,
        lab,
        learning_pages,
        pages,
    ):
        app.include_router(module.router)
    app.get("/healthz", tags=["hosting"])(healthz)
    app.mount("/static", StaticFiles(directory=STATIC))
    handle_problems(app)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=5)
    app.add_middleware(Guard)
    return app
