"""What a release stored opens whole. Add files to `released`; never edit one."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ludoteca import read_records
from tests.support.server import Server

DUMPS = sorted(Path(__file__).with_name("released").glob("*.sql"))
CORRECTIONS = {
    # That sheet was handed in blank.
    "2,Worksheet on linked lists,Aluno 2,yes,27,0,0,0,": (
        "2,Worksheet on linked lists,Aluno 2,no,27,0,0,0,"
    ),
}


def essence(lines):
    [record] = read_records("\n".join(lines))
    return record.game, record.actions, record.outcome()


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_database_gives_the_same_games_standings_and_marks(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    answers = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with Server(tmp_path / "games.db") as server:
        for path, then in answers.items():
            headers = {"Authorization": f"Bearer {then['token']}"}
            now = server.http.get(path, headers=headers).text.splitlines()
            wanted = [CORRECTIONS.get(line, line) for line in then["lines"]]
            if path.endswith("/record"):
                now, wanted = essence(now), essence(wanted)
            elif path.endswith("/marks"):  # Columns may be added at the end.
                wanted = list(csv.reader(wanted))
                now = [row[: len(wanted[0])] for row in csv.reader(now)]
            assert now == wanted, path
