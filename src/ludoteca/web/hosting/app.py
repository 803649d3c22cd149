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
from ludoteca.server.repository import StreamRepository
from ludoteca.server.scheduler import TableScheduler
from ludoteca.server.sources import SYSTEM
from ludoteca.server.workers import Workers
from ludoteca.session.sources import Sources
from ludoteca.session.table import Table
from ludoteca.storage.store import Store
from ludoteca.web import lab
from ludoteca.web.classroom import plan_pages, rooms_api, task_pages
from ludoteca.web.http.addresses import Addresses
from ludoteca.web.http.context import repository_of
from ludoteca.web.http.guard import Guard
from ludoteca.web.http.limits import Limits
from ludoteca.web.http.problems import handle_problems
from ludoteca.web.http.templating import STATIC
from ludoteca.web.learn import kits, learning_pages, odds_pages, rules_pages
from ludoteca.web.play import analysis_page, api, live, pages, records_api, setting_up, spoken

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


async def healthz(request: Request) -> dict[str, str | int | bool]:
    """200 while the database takes writes, and 503 when it does not."""
    repository = repository_of(request)
    await repository.store.check_writable()
    return {"status": "ok", "version": VERSION, "compiled": COMPILED, "in_memory": len(repository)}


def create_app(engine: sql.Engine, addresses: Addresses, sources: Sources = SYSTEM) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        workers = app.state.workers = Workers()
        repository = app.state.repository = StreamRepository(Store(engine), (Table, Room), sources)
        scheduler = TableScheduler(repository, workers)
        await scheduler.start()
        yield
        await scheduler.close()
        await repository.close()
        workers.close()

    # Windows' registry often calls scripts plain text, and a browser then refuses to run them.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    # FastAPI's own documentation pages load their scripts from another host.
    app = FastAPI(
        title="Ludoteca", version=VERSION, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.addresses, app.state.limits = addresses, Limits()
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
