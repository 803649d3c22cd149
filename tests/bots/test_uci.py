import io
import json
import re
import shlex
import subprocess
import sys

import psutil
import pytest

import ludoteca
from ludoteca import arena
from ludoteca.bots.uci.server import serve
from tests.support.programs import LUDOTECA, ROOT, environment
from tests.support.rules import BOARD_IDS, at, legal
from tests.support.server import Server, eventually, problem

ABAPA = ludoteca.load("oware", "abapa")
OURS = f"uci:{shlex.join(LUDOTECA)} engine"
FAULTY = f"uci:{shlex.join([sys.executable, str(ROOT / 'tests/support/faulty_engine.py')])}"


def answers(*commands, game=ABAPA):
    serve(game, io.StringIO("\r\n".join(commands)), output := io.StringIO())
    return output.getvalue().splitlines()


def test_auale_gets_moves_run_together_from_a_position_after_a_capture():
    position = "3-0-1-1-3-6-4-1-4-3-5-0-8-9-S"
    said = answers("uci", "setoption name OwnBook value false", "ucinewgame", "isready",
                   f"position fen {position} moves Ac", "go depth 3 movetime 60000")  # fmt: skip
    assert said[said.index("uciok") + 1] == "readyok"
    assert re.fullmatch(
        r"info depth 3 multipv 1 score cp -?\d+ nodes \d+ time \d+ pv [A-Fa-f]+", said[-2]
    )
    move, reply = re.fullmatch(r"bestmove ([A-F]) ponder ([a-f])", said[-1]).groups()
    assert reply in legal(at("oware", position, f"A c {move}", rules="abapa"))


@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_every_board_game_is_played(game_id):
    first = min(legal(at(game_id)))
    said = answers(f"position startpos moves {first}", "go nodes 64", game=ludoteca.load(game_id))
    assert said[-1].split()[1] in legal(at(game_id, actions=first))


@pytest.mark.parametrize(
    "position", ["fen 4-4-S", "startpos moves AA", "", "fen 0-0-0-0-0-0-0-0-0-0-0-0-24-24-S"]
)
def test_a_position_that_is_wrong_or_over_gets_no_move(position):
    assert answers("nonsense", f"position {position}", "go depth 1")[-1] == "bestmove 0000"


def test_lines_and_rules_can_be_set():
    said = answers("setoption name MultiPV value 3", "go depth 1")
    assert [line.split()[4] for line in said[:3]] == ["1", "2", "3"]
    starving = "position fen 1-0-0-0-0-0-0-0-0-0-0-0-24-23-S"
    assert answers(starving, "go depth 1")[-1] == "bestmove 0000"
    basic = "setoption name Rules value feeding=false"
    assert answers(basic, starving, "go depth 1")[-1] == "bestmove A"


@pytest.mark.once
def test_while_it_ponders_it_is_ready_and_answers_only_when_stopped():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([*LUDOTECA, "engine", "oware"], env=environment(), **pipes) as engine:

        def ask(command, last):
            print(command, file=engine.stdin)
            heard = [engine.stdout.readline()]
            while not heard[-1].startswith(last):
                assert heard[-1]
                heard.append(engine.stdout.readline())
            return "".join(heard)

        assert "feeding=true" in ask("uci", "uciok")
        assert "bestmove" not in ask("go ponder", "info depth 5") + ask("isready", "readyok")
        assert re.search(r"bestmove [A-F]", ask("stop", "bestmove"))
        ask("go ponder movetime 10\nponderhit", "bestmove")
        print("go infinite\nquit", file=engine.stdin)
        engine.stdout.read()
    assert engine.returncode == 0


@pytest.mark.once
def test_an_engine_plays_in_the_arena_under_the_arenas_rules_with_its_own_settings():
    players = [f"{OURS} oware:iterations=20", "hard:seconds=60,iterations=1"]
    report = arena.run(ludoteca.load("oware"), players, 2, processes=1)
    assert [result.detail for result in report.results] == ["", ""]
    assert {line.player for line in report.standings} == set(players)


@pytest.mark.once
@pytest.mark.parametrize(
    ("fault", "reason"),
    [("dies", "crash"), ("stalls", "stall"), ("babbles", "stall"), ("cheats", "illegal")],
)
def test_a_faulty_engine_forfeits_and_its_children_are_ended(fault, reason, tmp_path):
    players = [f"{FAULTY} {fault} {shlex.quote(str(tmp_path))}", "random"]
    report = arena.run(ABAPA, players, 2, iterations=1, timeout=0.5, processes=1, opening=0)
    assert [(result.score, result.reason) for result in report.results] == [(0, reason)] * 2

    def is_gone(number):
        try:
            return psutil.Process(number).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    started = [int(path.name) for path in tmp_path.iterdir()]
    assert len(started) >= 4
    eventually(lambda: all(map(is_gone, started)))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("uci:no-such-program", "cannot be loaded"),
        ("uci:", "cannot be loaded"),
        ("hard:secs=1", "settings are like"),
        ("hard:seconds=fast", "settings are like"),
        ("hard:seconds=0", "above zero"),
    ],
)
def test_a_wrong_entrant_is_refused(name, said):
    with pytest.raises(ludoteca.LudotecaError, match=said):
        arena.run(ABAPA, [name, "random"], 1)


@pytest.mark.once
def test_a_module_called_uci_is_still_a_module(tmp_path, monkeypatch):
    (tmp_path / "uci.py").write_text("def first(state): return state.legal_actions()[0]")
    monkeypatch.chdir(tmp_path)
    report = arena.run(ABAPA, ["uci:first", "random"], 1, iterations=1, processes=1)
    assert report.results[0].detail == ""


@pytest.mark.once
def test_players_see_only_an_engines_label_and_no_request_can_name_a_command(tmp_path):
    label, command = f"Ludoteca {ludoteca.__version__}", f"{OURS} oware"
    with Server(tmp_path / "games.db", flags=["--no-browser", "--bot", command]) as server:
        table = server.open("oware", ["me", f"engine:{label}"], "A")
        shown = [json.dumps(table.my_turn()), table.record().text]
        shown.append(server.http.get("/games/oware").text)
        assert all(label in text and sys.executable not in text for text in shown)
        assert table.now()["number"] == 2
        assert f"engine:{label}" not in server.http.get("/games/dara").text
        asked = server.http.post("/api/tables", json={"game": "oware", "seats": ["me", command]})
        assert problem(asked)[0] == 422
