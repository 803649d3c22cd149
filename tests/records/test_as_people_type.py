"""A record as people save or type it reads the same as a clean one."""

import re

import pytest

import ludoteca
from ludoteca import Record, RecordError, read_records, write_record
from tests.support.rules import BOARD_IDS, vectors


def on_moves(change):
    def apply(text):
        tags, moves = text.split("\n\n")
        return f"{tags}\n\n{change(moves)}"

    return apply


def chained(moves):
    return re.sub(r"(?<=-([a-i]\d))([AW]?), \1-", r"\2-", moves)


HABITS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: on_moves(lambda m: m.replace("-", "\u2013"))(text).encode(
        "cp1252"
    ),
    "decomposed accents": lambda text: text.replace("ã", "a\u0303"),
    "curly quotes": lambda text: re.sub('"(.*)"', "\u201c\\1\u201d", text),
    "en dashes": lambda text: text.replace("-", "\u2013"),
    "no-break spaces": on_moves(lambda moves: moves.replace(" ", "\u00a0")),
    "upper case": on_moves(str.upper),
    "lower case": on_moves(str.lower),
    "x for a dash": on_moves(lambda moves: moves.replace("-", "x")),
    "no dash": on_moves(lambda moves: moves.replace("-", "")),
    "spaced dashes": on_moves(lambda moves: moves.replace("-", " - ")),
    "whole chains": on_moves(chained),
    "glued removals": on_moves(lambda moves: moves.replace(", x", "x")),
    "no stop or pass": on_moves(lambda moves: re.sub(", stop|pass", "", moves)),
    "Portuguese words": on_moves(lambda m: m.replace("stop", "parar").replace("pass", "passa")),
    "one line": lambda text: text.replace("\n", " "),
    "no numbers": on_moves(lambda moves: re.sub(r"(?m)^\d+\. ", "", moves)),
    "numbers with no dot": on_moves(lambda moves: moves.replace(".", "")),
    "numbers with a bracket": on_moves(lambda moves: moves.replace(".", ")")),
    "numbers with a dash": on_moves(lambda moves: moves.replace(".", " -")),
    "numbers with no space": on_moves(lambda moves: moves.replace(". ", ".")),
    "no commas": on_moves(lambda moves: moves.replace(",", "")),
    "semicolons": on_moves(lambda moves: moves.replace(",", ";").replace("\n", ";\n")),
    "comments": on_moves(lambda moves: moves.replace("\n", ' {see [Game "x"],\n(a1)}\n')),
    "remarks": on_moves(lambda moves: moves.replace("\n", "!? ; boa jogada\n# hmm\n")),
    "variations": on_moves(lambda moves: moves.replace("\n", " (1. z9 (z8))\n")),
    "blank lines": lambda text: text.replace("\n", "\n \n\n"),
    "a title": lambda text: f"Final do 6º ano (manhã): Ana x Bia\n=====\n\n{text}",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("game_id", BOARD_IDS)
@pytest.mark.slow
def test_a_habit_changes_nothing_in_a_file_of_several_games(game_id, habit):
    chosen = sorted(vectors(game_id), key=lambda vector: len(vector["actions"]))[:8]
    records = [
        Record(
            ludoteca.load(game_id, **vector["options"]), vector["actions"], tags={"Site": "Sertão"}
        )
        for vector in chosen[::3] + vectors(game_id)[:1]
    ]
    texts = [HABITS[habit](write_record(record)) for record in records]
    read = read_records(texts[0][:0].join(texts))
    for record in read:
        record.comments = {}
    assert read == records


def actions(game, moves, tags=""):
    return " ".join(read_records(f'[Game "{game}"] {tags}\n{moves}')[0].actions)


def failure(game, moves, tags=""):
    with pytest.raises(RecordError) as caught:
        actions(game, moves, tags)
    return caught.value


@pytest.mark.parametrize(
    ("name", "game_id"),
    [
        ("Yoté", "yote"),
        ("Fanorama", "fanorona"),
        ("Marabaraba", "morabaraba"),
        ("Choco", "choko"),
        ("Seegga", "seega"),
        (" OWARE ", "oware"),
        ("Ultimate Tic-Tac-Toe", "ultimate"),
        ("jogo-da-velha em 2 niveis", "ultimate"),
    ],
)
def test_other_spellings_of_a_name(name, game_id):
    assert read_records(f'[Game "{name}"]')[0].game.id == game_id


@pytest.mark.parametrize(
    "tags",
    [
        "[game 'fanorona'] [OPTIONS 'Same_Direction = False, size=9X5']",
        "[Jogo: fanorona]\n[Regras Standard]",
        '[Game "fanorona"][Options "standard"]',
        '[Options "rules=standard"]\n[Game "fanorona"]',
    ],
)
def test_other_ways_to_write_tags(tags):
    assert read_records(tags)[0].game == ludoteca.load("fanorona", "standard")


def test_a_capture_needs_its_letter_only_when_both_apply():
    assert actions("fanorona", "e2-e3 f4-e5-e4") == "e2-e3A f4-e5W e5-e4A"
    assert actions("fanorona", "d3-e3 w") == "d3-e3W"
    error = failure("fanorona", "d3-e3")
    assert (error.code, error.line, error.action) == ("ambiguous", 2, "d3-e3")
    assert "could be d3-e3A / d3-e3W. Legal moves: " in str(error)


def test_a_chain_is_refused_at_the_step_that_is_wrong():
    position = '[Position "....b/...../...../...../wb.b. w"]'
    assert actions("alquerque", "a1xc1xe1", position) == "a1-c1 c1-e1"
    assert failure("alquerque", "a1-c1-c3", position).code == "nothing_to_jump"
    assert failure("alquerque", "a1-c1-e1-e2", position).code == "turn_over"


def test_captured_pieces_may_be_listed_after_a_move():
    position = '[Position "bb.../...../...../..w../wb... w"]'
    assert actions("seega", "c2-c1xb1", position) == "c2-c1"


def test_a_removal_may_lack_its_x():
    assert actions("morabaraba", "a1 b6 d1 f6 g1 b6 b6").endswith("g1 xb6 b6")
    assert actions("morabaraba", "a1 b6 d1 f6 g1 (xb6)").endswith("g1 xb6")
    assert failure("morabaraba", "a1 b6 d1 f6 g1\nb6").code == "must_remove"


def test_a_wrong_move_after_a_missing_stop_gets_the_next_players_choices():
    error = failure("fanorona", "1. e2-e3A\n2. f4-e5W\n3. a1-a2")
    assert (error.line, error.code) == (4, "occupied")
    assert "stop" not in error.choices


def test_a_record_that_ends_in_mid_chain_stays_there():
    assert actions("fanorona", "e2-e3A f4-e5W") == "e2-e3A f4-e5W"


def test_in_oware_case_names_the_side_unless_there_is_only_one():
    for moves in ("c d a", "C D A", "1. Cd 2. A", "C-d A+0"):
        assert actions("oware", moves) == "C d A"
    assert failure("oware", "C d a").code == "not_your_pit"
    assert failure("oware", "a a a").code == "empty_pit"


NEXT = '\n\n[Game "yote"] e5'


@pytest.mark.parametrize(
    ("game", "moves", "read"),
    [
        ("yote", f"a1 b2\n\nAna x Bia\n25/12/2026{NEXT}", "a1 b2"),
        ("oware", f"E c\n\nZé e Jô{NEXT}", "E c"),
        ("oware", f"E c\n\n2. Partida da tarde{NEXT}", "E c"),
        ("yote", f"a1\n\n[Aula de jogos]\nPartida da Ana{NEXT}", "a1"),
        ("oware", f"ecdb{NEXT}", "E c D b"),
        ("oware", f"\n\nECDB{NEXT}", "E c D b"),
        ("yote", f"1. a1\n\nb2 ; foi muito boa{NEXT}", "a1 b2"),
        ("yote", "1\u00ba a1 ; ok\n2. b2 ; melhor (ou não) c3 ou d4", "a1 b2"),
        ("fanorona", "d3-e3(W)", "d3-e3W"),
    ],
)
def test_notes_and_titles_are_told_from_moves(game, moves, read):
    assert actions(game, moves) == read


@pytest.mark.parametrize(
    ("game", "moves", "line"),
    [
        ("yote", f"1. a1 {{boa\n2. b2{NEXT} {{ruim}} d4", 2),
        ("yote", f"1) a1\n2) c3 boa{NEXT}", 3),
        ("yote", f"Ana: a1\nBia: b2{NEXT}", 2),
        ("yote", "1. a1; 2. c3 boa", 2),
        ("yote", "1. a1 [boa jogada]", 2),
        ("yote", "1. a1\n2. 33\n3. d4", 3),
        ("oware", "1. 5\n2. 3", 2),
        ("yote", '[Result "1-0"]\na1 b2 0-1', 3),
    ],
)
def test_what_might_be_a_move_is_never_dropped_silently(game, moves, line):
    assert failure(game, moves).line == line


@pytest.mark.parametrize("result", ["1 - 0", "1 x 0", '\n[Result "1-0"]'])
def test_a_result_after_the_moves_belongs_to_them(result):
    first, second = read_records(f'[Game "yote"]\na1 b2 {result}{NEXT}')
    assert (first.outcome().returns, second.outcome()) == ([1, -1], None)


@pytest.mark.parametrize(
    "tags",
    [
        '[Game "Oware Abapa"]',
        '[Game "oware"][Variant "Oware Abapa"]',
        '[Aula de jogos]\nDa Ana\n[Jogo "oware"][Regra "abapa"][Version "1.0"]',
    ],
)
def test_the_rules_are_found_wherever_they_are_named(tags):
    start = "0-0-0-0-4-4-4-4-4-4-4-4-8-8-S"
    [record] = read_records(f'{tags}[FEN "{start}"]')
    assert (record.game, record.position) == (ludoteca.load("oware", "abapa"), start)


def test_a_file_opened_as_text_is_still_decoded_by_its_content(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text('[Game "Yoté"] a1', encoding="utf-16")
    with path.open() as file:
        assert read_records(file)[0].actions == ["a1"]


def test_an_act_is_kept_with_plain_spaces():
    text = '[Game "crepe"]\n* 6-6, 6-5, 6-4, 6-3\n@1 offer\u00a0cheio  5:5\n'
    [record] = ludoteca.read_records(text)
    assert record.actions[-1] == ludoteca.Act(1, "offer cheio 5:5")
