import json

import pytest

from ludoteca import Record, load, read_records, write_record
from tests.support.programs import ludoteca
from tests.support.rules import vectors

VECTOR = next(v for v in vectors("oware") if v["options"] == load("oware", "abapa").options)
FINISHED = Record(load("oware", "abapa"), VECTOR["actions"])
BEGUN = '[Game "Yoté"]\n1. c3\n2. c4\n'


@pytest.fixture
def two_games(tmp_path):
    path = tmp_path / "partidas da manhã.txt"
    path.write_text(write_record(FINISHED) + BEGUN, encoding="utf-16")
    return path


def test_it_shows_each_final_position_and_result(two_games):
    said = ludoteca("replay", two_games).stdout
    assert str(FINISHED.state()) in said
    assert "Position: ....../..b.../..w.../....../...... w hands=11,11" in said
    first, second = json.loads(ludoteca("replay", two_games, "--json").stdout)
    assert (first["outcome"]["returns"], first["actions"]) == (VECTOR["returns"], VECTOR["actions"])
    assert (second["game"], second["outcome"], second["player"]) == ("yote", None, 0)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_dash_reads_standard_input(encoding):
    done = ludoteca("replay", "-", "--json", typed=BEGUN, encoding=encoding)
    assert json.loads(done.stdout)[0]["actions"] == ["c3", "c4"]


def test_out_saves_a_clean_record_ogn_or_a_diagram(two_games, tmp_path):
    for name, flags in {
        "a.txt": [],
        "a.ogn": ["--game", 1],
        "a.PNG": ["--game", 2, "--at", 1],
    }.items():
        assert ludoteca("replay", two_games, "--out", tmp_path / name, *flags).returncode == 0
    assert read_records(tmp_path / "a.txt") == read_records(two_games)
    assert (tmp_path / "a.ogn").read_bytes().startswith(b'[Variant "Oware Abapa"]')
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")


def test_diagram_saves_any_position(tmp_path):
    position = "W..../...../...../...../....b b"
    ludoteca("diagram", "fetaix", "--position", position, "--out", tmp_path / "a.svg")
    assert "shape-light-crowned" in (tmp_path / "a.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--game", 3], "from 1 to 2"),
        (["--out", "a.svg"], "from 1 to 2"),
        (["--out", "a.ogn"], "holds one game"),
        (["--out", "a.jpg"], ".svg or .png"),
        (["--out", "partidas da manhã.txt"], "already exists"),
        (["--game", 2, "--at", 3], "has 2 actions"),
        (["--out", "nowhere/a.txt"], "no such file or folder"),
    ],
)
@pytest.mark.slow
def test_a_mistake_exits_2(two_games, flags, said):
    done = ludoteca("replay", two_games, *flags, cwd=two_games.parent)
    assert (done.returncode, done.stdout, list(two_games.parent.iterdir())) == (2, "", [two_games])
    assert said in done.stderr


def test_a_wrong_record_is_named_with_its_file_and_line(tmp_path):
    (tmp_path / "bad.txt").write_text(BEGUN + "3. c4\n", encoding="utf-8")
    done = ludoteca("replay", "bad.txt", cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr.startswith("bad.txt: Line 4: Cannot play 'c4': that point is taken. Legal")


def test_play_reads_moves_loosely_and_saves_the_record(tmp_path):
    path = tmp_path / "game.txt"
    ludoteca("play", "fanorona", "--vs", "me", "--save", path, typed="E2E3\nf4-e5-e4\nresign\n")
    [record] = read_records(path)
    assert record.actions == ["e2-e3A", "f4-e5W", "e5-e4A"]
    assert record.outcome().reason == "resignation"


def test_play_does_not_save_over_a_file(two_games):
    before = two_games.read_bytes()
    assert ludoteca("play", "Yoté", "--save", two_games).stderr.endswith("Choose another name.\n")
    assert two_games.read_bytes() == before
