import hashlib
import io

import pytest
from pypdf import PdfReader

import ludoteca
from ludoteca import lab, language
from ludoteca.lab.class_lists import read_names
from ludoteca.lab.memory import HANDOUT, card_name
from ludoteca.lab.worksheets import Worksheet
from ludoteca.sheets.typesetting import unprintable
from ludoteca.sheets.worksheets import ClassSet
from tests.support.workbooks import workbook

ROWS = [[str(cell) for cell in HANDOUT[at : at + 10]] for at in range(0, 100, 10)]
HEADED = [["M", *"0123456789"], *([str(n), *row] for n, row in enumerate(ROWS))]
POINTED = [["", *(f"{cell}.0" for cell in row[1:])] for row in HEADED]


def text(rows, mark=" ", edge=""):
    return "\n".join(edge + mark.join(row) + edge for row in rows)


def test_the_card_codes():
    assert [card_name(code) for code in (25, 22, 46, 39, 17)] == ["Js", "6s", "Kc", "3h", "Ad"]


def test_the_handouts_memory():
    found = lab.solve(HANDOUT)
    *hands, stock = found.lists.values()
    assert hands == [[24, 14, 19], [38, 36, 40], [16, 27, 43], [41, 39, 10]]
    assert (len(stock), stock[:2], found.vira) == (28, [22, 17], 17)
    assert found.matrix == [[24, 38, 16, 41, 17], [14, 36, 27, 39, None], [19, 40, 43, 10, None]]
    assert [card_name(code) for code in found.manilhas] == ["2c", "2h", "2s", "2d"]
    assert (found.tricks[:2], found.tricks_played, found.pair) == (["J2", "J4"], 2, 2)


GRIDS = {
    "spaces": text(ROWS),
    "lined up": text([[cell.rjust(3) for cell in row] for row in HEADED]),
    "tabs": text(HEADED, "\t"),
    "commas": text(HEADED, ","),
    "a list of lists": str([[int(cell) for cell in row] for row in ROWS]).replace("],", "],\n"),
    "quoted semicolons": text(HEADED, '";"', '"').replace("\n", ";;\r\n").encode("utf-16"),
    "markdown": text([HEADED[0], [":--:"] * 11, *HEADED[1:]], " | ", "|").replace("|1 ", "|**1** "),
    "no corner": text([HEADED[0][1:], *HEADED[1:]]),
    "rows alone headed": text([[f"{n}0:", *row] for n, row in enumerate(ROWS)]),
    "columns alone headed": text([HEADED[0][1:], *ROWS], ";"),
    "a title and a margin": "Turma 2, prova de 2024\n\n"
    + text([["", *row] for row in HEADED], ";"),
    "decimals and totals": text([*POINTED, ["Total", *"9" * 10]], ","),
    "one line": ", ".join(map(str, HANDOUT)),
    "one column": "\n".join(map(str, HANDOUT)),
    "a second sheet": workbook([["Turma 2", 2024]], Grade=HEADED),
    "a workbook": workbook([[], *([None, *map(int, row)] for row in ROWS)]),
    **{
        f"minus {ord(sign):x}": text(ROWS).replace("-", sign)
        for sign in "\u2212\u2013\u2014\u2011\uff0d"
    },
    "a loose minus": text(ROWS).replace("-", "- "),
}


@pytest.mark.parametrize("form", GRIDS)
def test_a_grid_as_people_paste_or_save_it(form):
    assert lab.read_memory(GRIDS[form]) == list(HANDOUT)


@pytest.mark.parametrize(
    ("address", "cell", "code", "message"),
    [
        (52, "57", "cycle", "Address 52: J1 goes back to 57"),
        (58, "99", "bad_pointer", "Address 58: the pointer 99 is out of range"),
        (0, "96", "bad_pointer", "Address 0: "),
        (88, "-2", "bad_pointer", "Address 88: "),
        (51, "24", "repeated_card", "Address 51: the card 24 is repeated from address 57"),
        (57, "50", "impossible_card", "Address 57: 50 is no card"),
        (52, "-1", "wrong_length", "Address 52: J1 must hold 3 cards, and holds 2"),
        (80, "-1", "wrong_length", "Address 80: the stock ends"),
        (43, "", "missing_cell", "Address 43: "),
        (40, "", "missing_cell", "Address 40: "),
        (49, "", "missing_cell", "Address 49: "),
        (43, "4l", "bad_cell", "Address 43: '4l'"),
    ],
)
@pytest.mark.parametrize("is_headed", [False, True])
def test_a_fault_is_named_with_its_address(address, cell, code, message, is_headed):
    rows = [row.copy() for row in (HEADED if is_headed else ROWS)]
    rows[address // 10 + is_headed][address % 10 + is_headed] = cell
    with pytest.raises(ludoteca.LudotecaError, match=message) as caught:
        lab.solve(lab.read_memory(text(rows, "\t")))
    assert caught.value.code == code


def test_a_gap_between_spaces_is_placed_as_closely_as_the_text_allows():
    rows = [row.copy() for row in ROWS]
    rows[4][3] = ""
    for grid, message in (
        (text([[cell.rjust(3) for cell in row] for row in rows]), "Address 43: "),
        (text(rows), "Line 5, with addresses 40 to 49, has 9 cells"),
        (text(ROWS[:9]), "Addresses 90 to 99 have no row"),
    ):
        with pytest.raises(ludoteca.LudotecaError, match=message):
            lab.read_memory(grid)


def test_every_sheet_is_valid_different_and_the_same_in_every_release():
    sheets = [lab.worksheet(1, number) for number in range(1, 201)]
    for sheet in sheets:
        assert sorted(c for cards in sheet.solution.lists.values() for c in cards) == [
            *range(10, 50)
        ]
    assert len({str(sheet.solution.matrix) for sheet in sheets}) == 200
    assert {taker for sheet in sheets for taker in sheet.solution.tricks} == {
        "J1",
        "J2",
        "J3",
        "J4",
        None,
    }
    assert hashlib.sha256(repr(sheets[:3]).encode()).hexdigest()[:12] == "d03be5a5b2e8"


def test_answers_are_marked_one_by_one():
    marks = Worksheet().mark(
        {"r11": " 24", "r15": "22", "square1": "0073", "pair": "2", "code0": "22"}
    )
    assert {name for name, is_right in marks.items() if is_right} == {
        "r11",
        "square1",
        "pair",
        "code0",
    }


NAMES = ["Ana Júlia", "João D'Ávila", "Zé"]


@pytest.mark.parametrize(
    "listed",
    [
        "\r\n".join(NAMES).encode("cp1252"),
        "1. Ana Júlia\n\n2) João D'Ávila\n03 - Zé\n",
        "Escola X;;\n\nNº;Nome do aluno;Turma\n"
        + "".join(f"{n};{name};7A\n" for n, name in enumerate(NAMES))
        + ";Total: 3;",
        "sep=,\nE-mail,Student name\n" + "".join(f'a@b.c,"{name}"\n' for name in NAMES),
        "Nome,Sobrenome\nAna,Júlia\nJoão,D'Ávila\nZé,\n",
        "".join(f"2024{n}\t{name}\n" for n, name in enumerate(NAMES)).encode("utf-16"),
        "Nome\n" + "\n".join(NAMES),
        workbook([["Matrícula", "Aluno(a)"], *enumerate(NAMES)]),
    ],
    ids=range(8),
)
def test_a_class_list_as_it_is_typed_or_saved(listed):
    assert read_names(listed) == NAMES


def test_a_comma_in_a_name_stays_and_an_empty_or_broken_list_is_refused():
    assert read_names('Silva, Ana\n"Reis, Bia"\nLima, Caio') == [
        "Silva, Ana",
        "Reis, Bia",
        "Lima, Caio",
    ]
    for listed, code in (
        ("Nome\n", "bad_names"),
        ("x" * 81, "bad_names"),
        (b"PK\x03\x04junk", "not_text"),
    ):
        with pytest.raises(ludoteca.LudotecaError) as caught:
            read_names(listed)
        assert caught.value.code == code


def pages(sheets, is_key, tongue="en"):
    pdf = PdfReader(io.BytesIO(sheets.pdf(is_key, language.translator(tongue))))
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.mark.parametrize(
    ("tongue", "paper", "title"), [("en", "a4", "linked"), ("pt-BR", "letter", "encadeadas")]
)
def test_each_pupil_gets_one_page_and_only_the_key_has_answers(tongue, paper, title):
    names = ['#panic("x") *Zé* $', "Maria " * 13]
    sheets = ClassSet(1, 3, names, paper)
    printed, [key] = pages(sheets, False, tongue), pages(sheets, True, tongue)
    assert len(printed) == 3
    assert all(title in page for page in printed)
    assert names[0] in printed[0]
    first = lab.worksheet(1, 1)
    assert " ".join(map(str, first.memory[:10])) in printed[0]
    answer = f"X3: {first.lcg.take(3)[-1]}"
    assert (answer in key, answer in printed[0]) == (True, False)


def test_of_two_sheets_with_a_memory_one_must_be_chosen():
    other = lab.worksheet(1, 1).memory
    book = workbook([["Capa"]], A=ROWS, B=[other[at : at + 10] for at in range(0, 100, 10)])
    with pytest.raises(ludoteca.LudotecaError, match=r"'A', 'B'\. Choose one with --sheet"):
        lab.read_memory(book)
    assert (lab.read_memory(book, "b"), lab.read_memory(book, "2")) == (other, list(HANDOUT))


def test_a_name_prints_in_any_script_that_has_a_font_and_is_otherwise_left_blank():
    names = ["Ана", "Ελένη", "محمد", "Nefer \U00017000"]  # Hardly any font has Tangut.
    assert unprintable(names) == names[3:]
    printed = pages(ClassSet(1, 4, names), False)
    assert (names[0] in printed[0], "Nefer" in printed[3]) == (True, False)


def test_a_line_that_swells_when_it_is_normalised_is_refused():
    with pytest.raises(ludoteca.LudotecaError, match="Line 1: A line is too long"):
        lab.read_memory("\ufdfa" * 9000)
