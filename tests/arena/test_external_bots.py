import json

import pytest

from ludoteca import arena, load, read_records
from tests.support.external_bots import NAME
from tests.support.server import Server, problem

QUICK = {"iterations": 10, "processes": 1}


def test_a_bot_may_be_a_function_a_class_an_instance_or_a_maker():
    shapes = ["first", "by_name", "First", "instance", "maker", "moves_by_itself"]
    reports = [arena.run(load("oware"), [NAME + name, "random"], 1, **QUICK) for name in shapes]
    assert {report.results[0].detail for report in reports} == {""}
    assert len({tuple(read_records(r.results[0].record)[0].actions) for r in reports}) == 1


@pytest.mark.parametrize(
    ("name", "reason", "said"),
    [
        ("raises", "crash", "ZeroDivisionError"),
        ("exits", "crash", "its process ended"),
        ("stalls", "stall", "no answer"),
        ("illegal", "illegal", "z99"),
        ("says_nothing", "illegal", "None"),
    ],
)
def test_a_bot_that_fails_loses_that_game_and_the_run_goes_on(name, reason, said):
    timeout = 0.3 if name == "stalls" else None
    report = arena.run(load("oware"), [NAME + name, "random"], 2, timeout=timeout, **QUICK)
    assert [(result.score, result.reason) for result in report.results] == [(0, reason)] * 2
    assert said in report.results[1].detail
    assert read_records(report.results[1].record)[0].outcome().returns == [1, -1]


def test_a_bot_gets_its_own_cards_and_a_guess_at_the_others(tmp_path, monkeypatch):
    monkeypatch.setenv("SPY_NOTES", str(notes := tmp_path / "notes"))
    report = arena.run(load("truco", players=2), [NAME + "Spy", "random"], 1, **QUICK)
    [record] = read_records(report.results[0].record)
    states = [record.state(length) for length in range(len(record.actions))]
    true = [[s.view(seat)["hands"][seat] for seat in (0, 1)] for s in states if s.player == 0]
    seen = [json.loads(line) for line in notes.read_text().splitlines()]
    assert [hands[0] for hands in seen] == [hands[0] for hands in true]
    pairs = [(a[1], b[1]) for a, b in zip(seen, true, strict=True) if len(b[1]) > 1]
    assert len(pairs) > 3
    assert all(guessed != held for guessed, held in pairs)


def test_people_can_play_the_bots_that_a_server_was_given_and_no_others(tmp_path):
    flags = ["--no-browser", "--bot", NAME + "first", "--bot", NAME + "raises"]
    with Server(tmp_path / "games.db", flags=flags) as server:
        assert ">first<" in server.http.get("/games/oware").text.replace("\n", "")
        table = server.open("oware", ["me", NAME + "first"], "A")
        assert read_records(table.my_turn() and table.record().text)[0].actions == ["A", "a"]
        broken = server.open("oware", [NAME + "raises", "me"])
        assert broken.my_turn()["outcome"] == {"returns": [-1, 1], "reason": "crash"}
        asked = {"game": "oware", "seats": ["me", NAME + "by_name"]}
        assert problem(server.http.post("/api/tables", json=asked))[0] == 422
