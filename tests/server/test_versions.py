"""A stored table says which version of which game it holds."""

from ludoteca.games.oware.game import Oware
from tests.support.in_process import InProcess
from tests.support.server import problem


def stored_then_read(tmp_path, monkeypatch, then, **now):
    with monkeypatch.context() as patch, InProcess(tmp_path / "games.db") as server:
        for name, value in then.items():
            patch.setattr(Oware, name, value)
        table = server.open(actions="C")
    for name, value in now.items():
        monkeypatch.setattr(Oware, name, value)
    with InProcess(tmp_path / "games.db") as server:
        return table.at(server).get()


def test_a_later_version_is_refused_and_is_not_called_damage(tmp_path, monkeypatch):
    answer = stored_then_read(tmp_path, monkeypatch, {"version": 2})
    assert problem(answer) == (409, "newer_game")
    assert "Update Ludoteca" in answer.json()["message"]


def test_an_earlier_version_replays(tmp_path, monkeypatch):
    assert stored_then_read(tmp_path, monkeypatch, {}, version=2).json()["number"] == 1
