"""The example game, installed as a package, in every command and in the server."""

import json

import pytest

from tests.support.programs import ludoteca, python
from tests.support.server import Server

pytestmark = pytest.mark.once

REGISTERED = """
import ludoteca, nim

@ludoteca.register
class Twin(nim.Nim):
    id = "twin"
"""
BROKEN = {
    "crashing": "raise RuntimeError('no stones')",
    "leaving": "raise SystemExit(3)",
    "stranger": "Twin = 5",
    "taken": REGISTERED.replace('"twin"', '"oware"'),
    "startless": REGISTERED + "    def start(self): raise KeyError('start')",
}


def offering(folder, name, source, with_nim):
    """The path to import from, with one more package on it."""
    (folder / f"{name}.py").write_text(source)
    (about := folder / f"{name}-1.dist-info").mkdir()
    (about / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[ludoteca.games]\n{name} = {name}:Twin\n")
    return f"{folder}:{with_nim}"


def test_every_command_takes_it(with_nim, tmp_path):
    def said(line, typed=""):
        done = ludoteca(*line.split(), typed=typed, cwd=tmp_path, PYTHONPATH=with_nim)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    assert "Nim" in said("games")
    assert "Whoever takes the last stone wins." in said("rules nim")
    game = said("play nim -o rows=2 --vs me --save game.txt", "b2\na1\nb1\n")
    assert game.endswith("Player 1 won. The last stone was taken.\n")
    assert "Player 1 won" in said("replay game.txt")
    assert "proved" in said("analyze game.txt --iterations 200")
    assert "16" in said("perft nim 1")
    assert "random" in said("arena nim easy random --games 2")
    assert "nim" in said("bench nim --seconds 0.01")
    said("diagram nim --out nim.svg")
    assert "#4a4f57" in (tmp_path / "nim.svg").read_text()
    said("print nim --out nim.pdf")
    assert (tmp_path / "nim.pdf").read_bytes().startswith(b"%PDF")


def test_plugins_come_last_whether_or_not_they_register_themselves(with_nim, tmp_path):
    code = "import another, ludoteca\n" + REGISTERED.replace('"twin"', '"own"')
    path = offering(tmp_path, "another", REGISTERED, with_nim)
    ids = python(code + "print(*ludoteca.game_ids())", PYTHONPATH=path).split()
    assert (ids[0], ids[15:]) == ("oware", ["four-hours", "own", "twin", "nim"])


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_plugin_gives_one_warning_and_stops_nothing(with_nim, tmp_path, name):
    done = ludoteca("games", "--json", PYTHONPATH=offering(tmp_path, name, BROKEN[name], with_nim))
    [warning] = done.stderr.splitlines()
    assert warning.startswith(f"Ludoteca left out the game {name} ")
    assert [game["id"] for game in json.loads(done.stdout)][15:] == ["four-hours", "nim"]


def test_a_server_warns_once_and_says_when_a_stored_game_is_no_longer_installed(with_nim, tmp_path):
    path = offering(tmp_path, "crashing", BROKEN["crashing"], with_nim)
    with Server(tmp_path / "games.db", PYTHONPATH=path) as server:
        table = server.open("nim", ["me", "easy"], "d7")
        assert table.my_turn()["number"] == 2
        assert server.http.post("/api/tables/import", content='[Game "Nim"] a1').status_code == 201
        assert server.errors().count("left out the game") == 1
    with Server(tmp_path / "games.db") as server:
        assert table.at(server).get().json()["code"] == "missing_game"
