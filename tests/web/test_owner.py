import sqlite3
from contextlib import closing

import httpx
import pytest

from tests.support.server import Server, eventually, problem

ROUTES = [
    ("GET", "/ui/owner"),
    ("POST", "/ui/owner/network"),
    ("GET", "/ui/owner/backup"),
    ("POST", "/ui/owner/restore"),
    ("POST", "/ui/owner/stop"),
]


def as_owner(server, method, route="", **more):
    headers = {"Authorization": f"Bearer {server.owner_key}", "Connection": "close"}
    return server.http.request(method, f"/ui/owner{route}", headers=headers, **more)


def share(server, is_open):
    assert as_owner(server, "POST", "/network", json={"open": is_open}).status_code == 200


def phone_of(server):
    """It comes from an address of loopback that the server does not take for its own."""
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    return httpx.Client(
        base_url=f"http://127.0.0.3:{server.port}", transport=transport, trust_env=False
    )


def restore(server, content):
    assert as_owner(server, "POST", "/restore", content=content).status_code == 202

    def restored():
        try:
            return as_owner(server, "GET").json().get("restored")
        except httpx.TransportError:
            return None

    return eventually(restored)


@pytest.mark.parametrize(("method", "path"), ROUTES)
@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer aaaa-aaaa-aaaa-aaaa-aaaa"}])
def test_coming_from_loopback_is_not_enough(real_server, method, path, headers):
    asked = real_server.http.request(method, path, headers=headers, json={"open": True})
    assert problem(asked) == (403, "not_owner")


def test_the_network_opens_and_closes_without_a_restart(own_server):
    table, phone = own_server.open(actions="A"), phone_of(own_server)
    with pytest.raises(httpx.ConnectError):
        phone.get("/")
    with table.socket() as own_page:
        for _ in range(2):
            share(own_server, True)
        assert phone.get(table.path).json()["number"] == 1
        for method, path in ROUTES:
            key = {"Authorization": f"Bearer {own_server.owner_key}"}
            asked = phone.request(method, path, headers=key, json={"open": False})
            assert problem(asked) == (403, "not_owner")
        share(own_server, False)
        with pytest.raises(httpx.TransportError):
            phone.get("/")
        table.play("a")
        eventually(lambda: '"number": 2' in own_page.recv(60))


def test_the_key_outlasts_a_restart_and_stops_the_server(own_server):
    key = own_server.owner_key
    assert as_owner(own_server, "POST", "/stop").status_code == 200
    assert own_server.process.wait(30) == 0
    assert own_server.start().owner_key == key


def test_a_backup_is_restored_and_what_it_replaces_is_kept(own_server, tmp_path):
    table = own_server.open(actions="A")
    backup = as_owner(own_server, "GET", "/backup").content
    table.play("a")
    later = own_server.open()
    has_worked, words = restore(own_server, backup)
    assert (has_worked, table.now()["number"], later.get().status_code) == (True, 1, 404)
    table.play("b")
    [kept] = tmp_path.glob("games-before-*.db")
    assert str(kept) in words
    with Server(kept) as former:
        assert (table.at(former).now()["number"], later.at(former).get().status_code) == (2, 200)


def test_a_file_that_is_no_backup_changes_nothing(own_server, tmp_path):
    table = own_server.open(actions="A")
    backup = as_owner(own_server, "GET", "/backup").content
    other, newer = tmp_path / "other.sqlite", tmp_path / "newer.sqlite"
    newer.write_bytes(backup)
    for path, change in (
        (other, "CREATE TABLE marks (pupil)"),
        (newer, "UPDATE alembic_version SET version_num = '99'"),
    ):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(change)
    for content, words in (
        (b"", "not a backup"),
        (b'{"format": "ludoteca-device"}', "not a backup"),
        (other.read_bytes(), "not a backup"),
        (backup[: len(backup) // 2], "damaged"),
        (newer.read_bytes(), "newer Ludoteca"),
    ):
        refused = as_owner(own_server, "POST", "/restore", content=content)
        assert problem(refused) == (422, "bad_backup")
        assert words in refused.json()["message"]
    assert table.play("a")["number"] == 2
    assert not [path for path in tmp_path.iterdir() if path.is_dir() or "before" in path.name]
