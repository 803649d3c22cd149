"""What cannot be read is called damaged, and is never taken for missing or for saved."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from ludoteca.storage import database
from ludoteca.storage.errors import Unavailable
from ludoteca.storage.store import Store
from tests.support.programs import ludoteca
from tests.support.room import RoomClient
from tests.support.server import Server, problem

PAGE = 4096


def edit(address, statement):
    engine = database.connect(database.locate(str(address)))
    with engine.begin() as connection:
        connection.exec_driver_sql(statement)
    engine.dispose()


def zero_page(path, table):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        [page] = connection.execute(query, [table]).fetchone()
    with path.open("r+b") as file:
        file.seek(PAGE * (page - 1))
        file.write(bytes(PAGE))


def test_a_room_in_which_the_first_release_stored_an_undone_throw_opens(own_server):
    room = RoomClient(own_server)
    [ana] = room.admit("Ana")
    room.do("POST", "/start-task", activity="dice")
    for known, faces in enumerate([[1, 2], [6, 6], None]):
        room.work(ana, "POST", "/throws", known=known, faces=faces)
    own_server.stop()
    edit(own_server.database, """UPDATE events SET body = replace(body, ',"faces":null', '')""")
    own_server.start()
    assert {total: n for total, n in room.do("GET")["totals"].items() if n} == {"3": 1}


def test_every_kind_of_bad_event_is_reported_as_damage_and_logged(address):
    harms = [
        "UPDATE events SET body = 'Zelda' WHERE position = 0 AND",
        """UPDATE events SET body = '{"kind": "Zelda"}' WHERE position = 1 AND""",
        """UPDATE events SET body = '{"kind":"played","action":"Zelda"}' WHERE position = 2 AND""",
        "DELETE FROM events WHERE position = 1 AND",
        "DELETE FROM events WHERE position = 0 AND",
    ]
    with Server(address) as server:
        tables = [server.open(actions="A a") for _ in harms]
        server.stop()
        for harm, table in zip(harms, tables, strict=True):
            edit(address, f"{harm} stream = '{table.id}'")
        server.start()
        for table in tables:
            assert problem(table.get()) == (500, "damaged")
            assert "is damaged" in server.http.get(f"/tables/{table.id}").text
            with table.socket() as live, pytest.raises(ConnectionClosed, match="4500"):
                live.recv()
        logged = [json.loads(line) for line in server.errors().splitlines()]
        assert {line["stream"] for line in logged} == {table.id for table in tables}
        assert "Zelda" not in server.errors()
        [summary] = server.http.post("/ui/summaries", json={table.id: table.token}).json()
        assert summary["game"] == "A damaged game"
        assert problem(server.http.get(f"/api/rooms/{server.open().id}")) == (404, "no_room")


def test_a_damaged_game_does_not_shut_its_room(own_server):
    room = RoomClient(own_server)
    room.admit(*"ABCD")
    lost, kept = room.start()["tables"]
    own_server.stop()
    edit(own_server.database, f"UPDATE events SET body = CAST(x'ff' AS TEXT) WHERE stream='{lost}'")
    own_server.start()
    view = room.do("POST", "/end-round")
    assert (view["tables"], view["damaged"]) == ([kept], [lost])
    records = room.ask("GET", "/records").text
    assert records.startswith("# A game of round 1 is damaged")
    assert records.count("[Game ") == 1


def test_a_zeroed_page_is_damage_to_a_reader_a_writer_and_the_health_check(own_server):
    table = own_server.open(actions="A")
    own_server.stop()
    zero_page(own_server.database, "events")
    own_server.start()
    assert problem(table.get()) == (500, "damaged")
    opened = own_server.http.post("/api/tables", json={"game": "oware", "seats": ["me", "me"]})
    assert problem(opened) == (500, "damaged")
    assert own_server.http.get("/healthz").status_code == 503


def test_damage_that_only_real_writes_meet_fails_the_health_check_too(own_server):
    own_server.stop()
    zero_page(own_server.database, "codes")
    own_server.start()
    assert problem(own_server.http.post("/api/rooms")) == (500, "damaged")
    assert own_server.http.get("/healthz").status_code == 503


def test_a_database_that_reads_but_takes_no_writes_is_not_healthy(address):
    engine = database.connect(database.locate(address))
    read_only = {
        "sqlite": "PRAGMA query_only=1",
        "postgresql": "SET default_transaction_read_only=1",
    }

    async def check():
        store = Store(engine)
        await store.check_writable()
        with engine.begin() as connection:
            assert connection.exec_driver_sql("SELECT count(*) FROM events").scalar() == 0
            connection.exec_driver_sql(read_only[engine.name])
        await store.last_pulse()
        with pytest.raises(Unavailable):
            await store.check_writable()
        await store.close()

    asyncio.run(check())


@pytest.mark.parametrize("part", ["events", "sqlite_autoindex_events_1", "an event's text"])
def test_a_backup_of_a_damaged_database_is_refused_and_leaves_no_file(own_server, tmp_path, part):
    own_server.open(actions="A")
    own_server.stop()
    if " " in part:
        edit(own_server.database, "UPDATE events SET body = substr(body, 9)")
    else:
        zero_page(own_server.database, part)
    (copies := tmp_path / "copies").mkdir()
    done = ludoteca("backup", copies / "copy.db", "--database", own_server.database)
    assert (done.returncode, done.stdout, list(copies.iterdir())) == (2, "", [])
    assert "The database is damaged" in done.stderr
