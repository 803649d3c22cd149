import pytest

import ludoteca
from ludoteca import Record, read_records, write_record
from tests.support.programs import INPUTS
from tests.support.rules import vectors

ABAPA = ludoteca.load("oware", "abapa")


def whole_games():
    return [Record(ABAPA, v["actions"]) for v in vectors("oware") if v["options"] == ABAPA.options]


def test_what_is_written():
    start = "0-0-0-4-4-4-1-0-0-0-0-1-17-17-N"
    record = Record(ABAPA, ["f", "D"], start, {"Zone": 'a"\\', "South": "Sul"}, {1: "a {b}"})
    assert write_record(record, "ogn") == (
        '[Variant "Oware Abapa"]\n[Event "?"]\n[Site "?"]\n[Date "?"]\n[Round "?"]\n'
        f'[South "Sul"]\n[North "?"]\n[Result "*"]\n[Zone "a\\"\\\\"]\n[FEN "{start}"]\n\n'
        "1. f {a (b)} D\n"
    )


def test_whole_games_round_trip_with_gains_scores_and_short_lines():
    for record in whole_games():
        text = write_record(record, "ogn")
        view = record.state().view(None)
        score = "{}-{}".format(*view["scores"])
        gains = [int(word[2:]) for word in text.split() if word[1:2] == "+"]
        assert (sum(gains), text.split()[-1]) == (sum(view["stores"]), score)
        assert f'[Result "{score}"]' in text
        assert max(map(len, text.splitlines())) < 80
        assert read_records(text) == [record]


def test_variations_are_skipped_and_gains_ignored():
    text = '[Variant "Oware Abapa"]\n[Result "*"]\n\n1. E c (1... d {no} 2. A) 2. D+9 {ok} b *'
    assert read_records(text) == [Record(ABAPA, list("EcDb"), comments={3: "ok"})]


def test_a_file_is_never_refused_for_its_score():
    record = whole_games()[0]
    for score in ("25-3", "3-25", "many"):
        text = f'[Variant "Oware Abapa"]\n[Result "{score}"]\n\n{" ".join(record.actions)} 24-24'
        assert read_records(text)[0].outcome() == record.outcome()


def test_other_rules_are_not_passed_off_as_abapa():
    with pytest.raises(ludoteca.LudotecaError, match="only Oware under the abapa rules"):
        write_record(Record(ludoteca.load("oware")), "ogn")
    with pytest.raises(ludoteca.RecordError, match="must be Oware Abapa"):
        read_records('[Variant "Kalah"]')


def test_a_comment_before_the_first_move_goes_in_a_tag_and_comes_back():
    [record] = read_records(INPUTS / "record-opening-comment.txt")
    text = write_record(record, "ogn")
    assert text.endswith('[OpeningComment "Played at the club"]\n\n1. E c\n')
    assert read_records(text) == [record]


def test_tags_are_written_as_auale_can_read_them():
    tags = {"Time-Control": "5", "Time_Control": "6", "Event": 'The ["Cup" ] final'}
    text = write_record(Record(ABAPA, ["E"], tags=tags), "ogn")
    assert read_records(text)[0].tags == {"Event": "The [\"Cup' ] final", "Time_Control": "5; 6"}


@pytest.mark.parametrize(
    "sign", [*"±∓⩲∞=‼□", "+=", "=+", "+-", "-+", "+/-", "=/+", "+\u2212", "=/∞"]
)
def test_signs_of_evaluation_are_skipped(sign):
    assert read_records(INPUTS / "record-glyph.ogn")[0].actions == list("EcDb")
    for moves in (f"1. E c {sign} 2. D+0 b {sign}", f"1. E{sign} c?{sign} 2. D b"):
        assert read_records(f'[Variant "Oware Abapa"]\n\n{moves}')[0].actions == list("EcDb")
    assert read_records(f'[Game "fanorona"]\n1. e2-e3A {sign}')[0].actions == ["e2-e3A"]
