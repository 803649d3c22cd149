import io
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ludoteca
from ludoteca import Act, Outcome, Record, RecordError, read_records, write_record
from ludoteca.games import registry
from tests.support.programs import INPUTS
from tests.support.rules import BOARD_IDS, vectors
from tests.support.wager import Wager

WRITTEN = """\
[Format "1"]
[Game "fanorona"]
[Version "1"]
[Options "size=9x5 same_direction=false win_at=0 quiet_limit=100"]
[Event "Aula de \\"jogos\\""]
[Result "0-1"]
[Termination "resignation"]

{A short one.}
1. e2-e3A
2. f4-e5W {forced?}, stop
"""


def failure(text):
    with pytest.raises(RecordError) as caught:
        read_records(text)
    return caught.value


def test_version_1_is_written_and_read_like_this():
    record = Record(
        ludoteca.load("fanorona", "standard"),
        ["e2-e3A", "f4-e5W", "stop"],
        tags={"Event": 'Aula de "jogos"'},
        comments={0: "A short one.", 2: "forced?"},
        declared=Outcome([-1, 1], "resignation"),
    )
    assert write_record(record) == WRITTEN
    assert read_records(WRITTEN) == [record]


@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_every_vector_round_trips_whole_and_from_its_middle(game_id):
    for vector in vectors(game_id)[::4]:
        whole = Record(ludoteca.load(game_id, **vector["options"]), vector["actions"])
        middle = len(whole.actions) // 2
        rest = Record(whole.game, whole.actions[middle:][:5], whole.state(middle).position())
        records = [whole, whole.cut(middle), rest]
        assert read_records("\n".join(map(write_record, records))) == records
        assert whole.outcome().returns == vector["returns"]


def test_actions_may_be_given_by_number():
    assert write_record(Record(ludoteca.load("oware"), [2, 6])).endswith("1. C\n2. a\n")


def test_a_record_with_an_illegal_action_is_not_written():
    with pytest.raises(ludoteca.IllegalAction):
        write_record(Record(ludoteca.load("oware"), ["A", "A"]))


@given(st.text('ab "\\\n{}[]()#;@n\u201dé', min_size=1).map(str.strip).filter(bool))
def test_any_words_survive_in_a_tag_and_a_comment(words):
    record = Record(ludoteca.load("oware"), ["A"], tags={"Note": words}, comments={1: words})
    assert read_records(write_record(record)) == [record]


@pytest.mark.parametrize("name", ["Game", "result", "two words", 'a"]'])
def test_a_tag_that_would_not_read_back_is_refused(name):
    with pytest.raises(ludoteca.LudotecaError, match="cannot be named"):
        write_record(Record(ludoteca.load("oware"), tags={name: "x"}))


def test_chance_acts_names_with_spaces_and_chips(monkeypatch):
    class Spaced(Wager):
        action_names = ("2-1", "6", "check", "raise 10")

    monkeypatch.setitem(registry._games, "wager", Spaced)
    record = Record(Spaced(players=2), ["6", "2-1", Act(1, "tip"), "raise 10", "check"])
    text = write_record(record)
    assert text.endswith(
        '[Result "12, -12"]\n[Termination "showdown"]\n\n* 6, 2-1\n@1 tip\n1. raise 10\n2. check\n'
    )
    assert read_records(text) == [record]
    loose = '[Game "wager"] [Options "players=2"]\n*6 2-1\n@1 tip {kind}\nRAISE 10 check'
    assert read_records(loose)[0].actions == record.actions


def test_text_bytes_paths_and_open_files_are_read(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(WRITTEN)
    for source in (WRITTEN.encode(), path, io.StringIO(WRITTEN), io.BytesIO(WRITTEN.encode())):
        assert read_records(source) == read_records(WRITTEN)


def test_an_illegal_action_gets_the_line_the_action_the_reason_and_the_choices():
    error = pickle.loads(pickle.dumps(failure('[Game "oware"]\n\n1. A {one\ntwo}\n2. a\n3. A\n')))
    assert (error.line, error.action, error.code) == (6, "A", "empty_pit")
    assert error.choices == list("BCDEF")
    assert str(error) == "Line 6: Cannot play 'A': that pit is empty. Legal moves: B, C, D, E, F"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("", None, "no game here"),
        ("games.txt", None, "no game here"),
        (b"PK\x03\x04....", None, "plain text"),
        ('[Event "x"]\n1. A', 1, "must name the game"),
        ('\n[Game "chess"]', 2, "The games: oware"),
        ('[Game "oware"]\n[Options "speed=2"]', 2, "no option 'speed'"),
        ('[Game "oware"]\n[Options "feeding=2"]', 2, "true or false"),
        ('[Game "oware"]\n[Rules "x"]', 2, "abapa"),
        ('[Game "oware"]\n[Format "2"]', 2, "A newer one"),
        ('[Game "oware"]\n[Version "2"]', 2, "A newer one"),
        ('[Game "oware"]\n[Position "1-2"]', 2, "12 pits"),
        ('[Game "oware"]\n[Result "South"]', 2, "1-0, 0-1"),
        ('[Game "oware"]\n[Result "1-0"]\n[Result "0-1"]', 3, "given twice"),
        ('[Game "oware"]\n[Event "x]\n1. A', 2, "A tag is written"),
        ('[Game "oware"]\n1. A {good\n2. a', 2, "never closed"),
        ('[Game "oware"]\n1. A (B\n2. a', 2, "never closed"),
        ('[Game "oware"]\n1. A\n2. banana\n', 3, "no such action"),
        ('[Game "oware"]\n1. A\n2. banana\n\n[Game "oware"]', 3, "no such action"),
        ('[Game "oware"]\n@0 bet 5', 2, "no acts out of turn"),
        ('[Game "oware"]\n[Result "1-0"]\n[Termination "majority"]\nA', 2, "Are some missing"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, said):
    error = failure(text)
    assert error.line == line
    assert said in str(error)


def test_a_stated_result_and_moves_after_the_end_are_checked():
    won = '[Game "fanorona"][Options "size=3x3"][Position ".../.../w.b w"]\na1-b1A'
    assert read_records(f"{won} 1-0")[0].outcome().reason == "no_pieces"
    assert "given as 0-1, but the moves end 1-0" in str(failure(f"{won} 0-1"))
    assert failure(f"{won} b1-b2").code == "game_over"


def test_a_file_over_10_mb_is_refused_without_being_read_to_its_end():
    class Endless(io.RawIOBase):
        def read(self, size):
            return b" " * size

    assert failure(Endless()).code == "too_large"


@given(st.text('[]{}()"\\@*#;,.-x \n1a2Ab/', max_size=30), st.sampled_from(BOARD_IDS))
def test_any_text_is_read_or_refused_plainly(noise, game_id):
    try:
        assert read_records(f'[Game "{game_id}"]\n{noise}')[0].game.id == game_id
    except RecordError as error:
        line = error.line
        assert line >= 1


EMPTY_FIRST = (INPUTS / "record-empty-game-first.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        EMPTY_FIRST,
        EMPTY_FIRST.replace("\n\n", "\n"),
        EMPTY_FIRST.replace("\n", "\n\n"),
        EMPTY_FIRST.replace("\n", " "),
        EMPTY_FIRST.replace("\n\n[Event", "\n\n*\n\n[Event"),
        '[Game "oware"]\n[Event "one"]\n\n[Event "two"]\n[Game "oware"]\n\n1. E c',
        '[Game "oware"]\n[Event "one"]\n\n[Variant "Oware Abapa"]\n[Event "two"]\n\n1. E c',
    ],
    ids=range(7),
)
def test_a_game_with_no_moves_does_not_merge_into_the_next(text):
    found = [(record.tags, record.actions) for record in ludoteca.read_records(text)]
    assert found == [({"Event": "one"}, []), ({"Event": "two"}, ["E", "c"])]
