"""A small file must not take the server down."""

import io
import json
import sys
import zipfile

import pytest

from tests.support.fuzz import READERS
from tests.support.programs import ROOT, ludoteca, run
from tests.support.server import problem
from tests.support.workbooks import workbook

NESTED = {
    "a dotted key": "a." * 30_000 + "a=1\n",
    "a quoted one": '"a" . ' * 9000 + "'a'=1\n",
    "a heading": "[" + "a." * 30_000 + "a]\n",
    "lists": "a=" + "[" * 30_000 + "]" * 30_000 + "\n",
    "tables": "a=" + "{a=" * 15_000 + "1" + "}" * 15_000 + "\n",
}


@pytest.mark.parametrize("form", NESTED)
def test_deep_toml_is_refused_wherever_it_is_sent(server, form):
    text, post = NESTED[form], server.http.post
    choice = {"game": "porradaria", "options": {"deck": text}}
    answers = [
        post("/ui/documents?game=porradaria&option=deck", content=text),
        post("/ui/documents?game=four-hours&option=scenario", content=text),
        post("/ui/puzzles/file?game=oware", content=text),
        post("/ui/seats", json=choice),
        post("/api/tables", json={**choice, "seats": ["me", "me"]}),
        post("/api/tables/import", content=f'[Game "porradaria"][Deck {json.dumps(text)}]'),
    ]
    assert list(map(problem, answers)) == [(422, "too_deep")] * len(answers)


def test_the_command_line_refuses_it_in_one_line(tmp_path):
    (deck := tmp_path / "deck.toml").write_text("name = 'a.b'\n" + "a." * 1000 + "a=1\n")
    done = ludoteca("play", "porradaria", "-o", f"deck={deck}")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "Line 2: This nests more than 32 levels deep." in done.stderr


def with_sheet(xml):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook([]))) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, xml if name.endswith("sheet1.xml") else old.read(name))
    return file.getvalue()


def test_the_other_formats_have_the_same_limit(server):
    post, as_json = server.http.post, {"Content-Type": "application/json"}
    answers = [
        post("/api/tables", content='{"options": ' + "[" * 100_000, headers=as_json),
        post("/api/tables/import", content='[Game "oware"]\nA ' + "(" * 100_000),
        post("/ui/lab/names", content=with_sheet("<a>" * 100_000)),
    ]
    assert list(map(problem, answers)) == [(422, "too_deep")] * 3
    entities = with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')
    assert problem(post("/ui/lab/solution", content=entities)) == (422, "not_text")
    assert problem(server.open().post("say", phrase="[" * 99)) == (422, "bad_phrase")


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.slow
def test_a_mangled_file_is_read_or_refused_within_the_caps(reader):
    done = run([sys.executable, "-m", "tests.support.fuzz", reader, 0, 80], cwd=ROOT)
    assert done.returncode == 0, done.stderr
    assert 0 < int(done.stdout.split()[0]) < 80
