import json
import signal
import socket
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from ludoteca.core.build import COMPILED
from tests.support.programs import ludoteca
from tests.support.server import Server, eventually


@pytest.mark.twice
def test_it_says_which_build_it_is(real_server):
    assert ("(compiled)" if COMPILED else "(interpreted") in real_server.greeting


def test_it_listens_on_this_computers_own_address_alone(real_server):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", real_server.port), 5)


def test_a_taken_port_gets_advice(real_server, tmp_path):
    done = ludoteca(
        "serve", "--port", real_server.port, "--no-browser", "--database", tmp_path / "a.db"
    )
    assert done.returncode == 2
    assert f"--port {real_server.port + 1}" in done.stderr
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.slow
def test_by_default_it_opens_the_browser_and_uses_the_data_folder(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    with Server(None, flags=(), BROWSER=browser, HOME=tmp_path, XDG_DATA_HOME=None) as server:
        opened = tmp_path / "opened"
        link = f"{server.url}/#owner={server.owner_key}\n"
        eventually(lambda: opened.exists() and opened.read_text() == link)
        [database] = tmp_path.rglob("ludoteca.db")
        assert str(database) in server.greeting


def test_a_killed_server_loses_nothing_and_its_bot_goes_on(own_server):
    people = own_server.open("fanorona", actions="e2-e3A f4-e5W")
    people.post("take-back", number=2)
    before = people.now()
    against_bot = own_server.open("ultimate", ["me", "hard"], "e5")
    own_server.kill()
    own_server.start()
    assert people.now() == before
    assert people.post("actions", number=0, action="e2-e3A").status_code == 200
    assert against_bot.my_turn()["number"] == 2


def test_pages_are_served_while_bots_think(own_server):
    bots = own_server.open("ultimate", ["hard", "hard"])
    answered_at = []
    while (number := bots.now()["number"]) < 2:
        assert own_server.http.get("/").status_code == 200
        answered_at.append(number)
    assert answered_at.count(1) > 3


def test_ctrl_c_stops_it_quietly_in_mid_thought(own_server):
    own_server.open("ultimate", ["hard", "hard"])
    own_server.process.send_signal(signal.SIGINT)
    assert (own_server.process.wait(30), own_server.errors()) == (0, "")


def test_tokens_are_not_stored(own_server):
    table = own_server.open()
    stored = b"".join(path.read_bytes() for path in Path(own_server.database).parent.iterdir())
    assert table.id.encode() in stored
    assert table.token.encode() not in stored


@pytest.mark.parametrize("header", [{"Host": "other.example"}, {"Origin": "http://other.example"}])
def test_other_sites_pages_are_refused(server, header):
    body = {"game": "oware", "seats": ["me", "me"]}
    assert server.http.post("/api/tables", json=body, headers=header).status_code == 403


def test_a_socket_checks_its_origin(real_server):
    address = f"ws://127.0.0.1:{real_server.port}/ui/tables/{real_server.open().id}/live"
    with pytest.raises(InvalidStatus):
        connect(address, origin="http://other.example", proxy=None)
    with connect(address, origin=real_server.url, proxy=None) as live:
        live.send("{}")
        assert json.loads(live.recv())["gestures"] == []


@pytest.mark.parametrize(("path", "kilobytes"), [("/api/tables", 257), ("/api/tables/x/say", 17)])
def test_a_large_body_is_refused_whether_or_not_it_states_its_size(real_server, path, kilobytes):
    for content in (b" " * 1024 * kilobytes, iter([b" " * 1024] * kilobytes)):
        assert real_server.http.post(path, content=content).json()["code"] == "too_large"


def test_a_missing_page_is_a_page_and_shows_its_address_as_text(server):
    response = server.http.get("/games/<b>x")
    assert response.status_code == 404
    assert "&lt;b&gt;x" in response.text
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_a_second_server_on_one_file_is_refused_and_names_the_first(own_server, tmp_path):
    table, link = own_server.open(), tmp_path / "link.db"
    link.symlink_to(own_server.database)
    for port, path in ((own_server.port, own_server.database), (0, link)):
        done = ludoteca("serve", "--port", port, "--no-browser", "--database", path)
        assert done.returncode == 2
        assert f"Open {own_server.url}/, or stop that one" in done.stderr
    assert ludoteca("prune", "--days", 30, "--database", own_server.database).returncode == 0
    own_server.kill()
    with Server(link) as second:
        assert table.at(second).play("A")["number"] == 1
