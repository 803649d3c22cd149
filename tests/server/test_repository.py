import asyncio
import time

import pytest

import ludoteca
from ludoteca.core.errors import NotFound
from ludoteca.core.history import Step
from ludoteca.server import repository as repositories
from ludoteca.server.sources import SYSTEM
from ludoteca.session.events import Holder, Played
from ludoteca.session.opening import opening
from ludoteca.session.stream import NewStream
from ludoteca.session.table import Table
from ludoteca.storage import database
from ludoteca.storage.store import Store
from ludoteca.storage.upkeep import prune


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(address, monkeypatch):
    monkeypatch.setattr(repositories, "IDLE_SECONDS", 0.2)
    monkeypatch.setattr(repositories, "REPORT_SECONDS", 0.02)
    events = opening(SYSTEM, ludoteca.Record(ludoteca.load("oware")), [Holder(token="a")] * 2, "a")
    news = [NewStream(Table, SYSTEM.new_id()) for _ in range(2)]

    async def run():
        repository = repositories.StreamRepository(
            Store(database.connect(database.locate(address)))
        )
        await repository.change([], lambda: dict.fromkeys(news, (*events, Played(action="A"))))
        watched = await repository.find(Table, news[0].id)
        with repository.watching(watched, lambda: None):
            async with asyncio.timeout(30):
                while len(repository) > 1:
                    await asyncio.sleep(0.02)
            assert repository.holds(watched)
        assert (await repository.find(Table, news[1].id)).history == [Step(0, "A")]
        await repository.close()

    asyncio.run(run())


def test_a_move_at_a_table_that_was_pruned_while_in_memory_is_refused(address):
    [opened] = opening(
        SYSTEM, ludoteca.Record(ludoteca.load("oware")), [Holder(token="a")] * 2, "a"
    )
    new, engine = (
        NewStream(Table, SYSTEM.new_id()),
        database.connect(database.locate(address)),
    )

    async def run():
        repository = repositories.StreamRepository(Store(engine))
        await repository.change([], lambda: {new: [opened.model_copy(update={"at": 0})]})
        table = await repository.find(Table, new.id)
        prune(engine, time.time() + 1, dry_run=False)
        with pytest.raises(NotFound):
            await repository.update(table, lambda: [Played(action="A")])
        await repository.close()

    asyncio.run(run())
