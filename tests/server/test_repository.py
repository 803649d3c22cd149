import asyncio
import time

import pytest

import ludoteca
from ludoteca.core.history import Step
from ludoteca.storage import database
from ludoteca.storage.store import Store
from ludoteca.storage.upkeep import prune
from ludoteca.tables import hall as halls
from ludoteca.tables.errors import NotFound
from ludoteca.tables.events import Holder, Played
from ludoteca.tables.opening import opening
from ludoteca.tables.table import Table
from ludoteca.tables.tokens import new_id


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(address, monkeypatch):
    monkeypatch.setattr(halls, "IDLE_SECONDS", 0.2)
    monkeypatch.setattr(halls, "REPORT_SECONDS", 0.02)
    events = opening(ludoteca.Record(ludoteca.load("oware")), [Holder(token="a")] * 2, "a")
    news = [halls.NewStream(Table, new_id()) for _ in range(2)]

    async def run():
        hall = halls.Hall(Store(database.connect(database.locate(address))))
        await hall.change([], lambda: dict.fromkeys(news, (*events, Played(action="A"))))
        watched = await hall.find(Table, news[0].id)
        with hall.watching(watched, lambda: None):
            async with asyncio.timeout(30):
                while len(hall) > 1:
                    await asyncio.sleep(0.02)
            assert hall.holds(watched)
        assert (await hall.find(Table, news[1].id)).history == [Step(0, "A")]
        await hall.close()

    asyncio.run(run())


def test_a_move_at_a_table_that_was_pruned_while_in_memory_is_refused(address):
    [opened] = opening(ludoteca.Record(ludoteca.load("oware")), [Holder(token="a")] * 2, "a")
    new, engine = halls.NewStream(Table, new_id()), database.connect(database.locate(address))

    async def run():
        hall = halls.Hall(Store(engine))
        await hall.change([], lambda: {new: [opened.model_copy(update={"at": 0})]})
        table = await hall.find(Table, new.id)
        prune(engine, time.time() + 1, dry_run=False)
        with pytest.raises(NotFound):
            await hall.update(table, lambda: [Played(action="A")])
        await hall.close()

    asyncio.run(run())
