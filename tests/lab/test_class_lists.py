import json

import pytest

from ludoteca import LudotecaError
from ludoteca.lab.class_lists import read_class_list, read_names
from tests.support.programs import INPUTS, ludoteca
from tests.support.workbooks import workbook

THREE = ["Ana Lima", "Bruno Reis", "Carla Dias"]
COLUMN = [[name] for name in THREE]


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("class-sed.csv", [name.upper() for name in THREE]),
        ("class-role-column.csv", THREE),
        ("class-google-classroom.csv", THREE[:2]),
        ("class-other-heading.csv", ["Ana Lima", "Ana Reis"]),
        ("class-second-sheet.xlsx", THREE[:2]),
    ],
)
def test_what_schools_systems_export_gives_just_its_pupils(file, names):
    assert read_names(INPUTS / file) == names


def rows(pattern):
    return "".join(
        pattern.format(n=n, name=name, first=name.split()[0], last=name.split()[1]) + "\n"
        for n, name in enumerate(THREE, 1)
    )


LAYOUTS = {
    "a row of points": "Student,ID,Login,Quiz\n  Points Possible,,,10\n"
    + rows("{name},700{n},{first}@example.org,{n}"),
    "a row of averages": "Sobrenome,Nome,E-mail,Prova\nData,,,2 de mar.\nMédia da turma,,,8\n"
    + rows("{last},{first},{first}@example.org,8"),
    "parents too": "Nome da mãe;Nome do aluno;Nome do pai\n"
    + rows("Dona {last};{name};Seu {last}"),
    "an unknown heading": "Participante;Matrícula\n" + rows("{name};2026000{n}"),
    "a title over it": "Relatório mensal\nSchüler Liste;Post\n"
    + rows("{name};{first}@example.org"),
    "a title like a heading": "Alunos;02/03/2026\n\nAluno;RA;Turno\n" + rows("{name};000{n};Manhã"),
    "fields above": "Nome:;Escola Modelo\nDocente:;Rita Paz\n\nN;Estudante\n" + rows("{n};{name}"),
    "roles and no heading": rows("{name};Estudante"),
    "footers": "Nº;Nome\n" + rows("{n};{name}") + "\n;Rita Paz\nGerado em 02/03/2026;\n",
    "a stamp": "Nome;RA\n" + rows("{name};000{n}") + "Emitido em 02/03/2026\n",
    "a heading on each page": "Nome;RA\n" + rows("{name};000{n}\nNome;RA"),
    "days as headings": "Nº;Nome;02/03;03/03\n" + rows("{n};{name};P;F"),
    "a typed title": "Matemática da tarde\n" + rows("{n}. {name}"),
    "a class's name": "Turma 7A\n\n" + rows("{name}") + "\nTotal: 3",
    "a pupil's number too": "Aluno;Nome\n" + rows("2026{n};{name}"),
    "a late addition": "Nº;Nome;RA\n1;Ana Lima;0001\n2;Bruno Reis;0002\n;Carla Dias;\n",
    "a pupil with no e-mail": "Nome,E-mail\nAna Lima,\nBruno Reis,b@x.org\nCarla Dias,c@x.org",
    "a first pupil with no mark": "Ana Lima;faltou\nBruno Reis;7\nCarla Dias;9\n",
    "a stray quote": 'Ana Lima\n"Bruno Reis\nCarla Dias\n',
    "decimal commas": "Nome;Nota\n" + rows("{name};{n},5"),
    "a full name and a surname": "Full name,Surname\n" + rows("{name},{last}"),
    "markdown": "| Nº | Nome |\n|---|---|\n" + rows("| {n} | {name} |"),
    "spanish": "Apellidos,Nombre\n" + rows("{last},{first}"),
    "a cover of several lines": workbook([["Colégio Sol"], ["Rita Paz"]], B=[["Nome"], *COLUMN]),
    "a cover and no heading": workbook([["Sol Nascente"]], B=COLUMN),
    "one class on two sheets": workbook([["Nome"], *COLUMN], Notas=[["Aluno", "P1"], *COLUMN]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts_are_read_by_their_shape(layout):
    assert read_names(LAYOUTS[layout]) == THREE


@pytest.mark.parametrize(
    "names", [["李明", "王芳"], ["Aluno 1", "Aluno 2"], ["Soma Ito", "Zé", "Zé"], ["Zé"]]
)
def test_unusual_names_are_names(names):
    assert read_names("\n".join(names)) == names


def test_every_row_is_accounted_for_and_a_doubtful_one_is_kept_and_flagged():
    found = read_class_list(INPUTS / "class-sed.csv")
    assert [(row.line, bool(row.skipped)) for row in found.rows] == [
        *((line, True) for line in (1, 3, 5, 7)),
        *((line, False) for line in (8, 9, 10)),
    ]
    listed = "Participante\n" + rows("{name}")
    assert [row.name for row in read_class_list(listed).pupils if row.doubt] == ["Participante"]
    assert read_class_list(listed, columns=["participante"]).names() == THREE


@pytest.mark.parametrize(
    ("listed", "candidates", "choice"),
    [
        (rows("{name};Dona {last}"), r"A \(Ana Lima.*B \(Dona Lima", {"columns": ["a"]}),
        (rows("{first};{last}"), r"A \(Ana.*B \(Lima", {"columns": ["1", "2"]}),
        ("Nome;Nome completo\n" + rows("{first};{name}"), "A .*B ", {"columns": ["Nome completo"]}),
        (workbook([["Nome"], ["Zé"]], B=[["Nome"], *COLUMN]), "'Sheet', 'B'", {"sheet": "B"}),
    ],
    ids=range(4),
)
def test_an_ambiguous_list_names_its_candidates_and_takes_a_choice(listed, candidates, choice):
    with pytest.raises(LudotecaError, match=candidates) as caught:
        read_names(listed)
    assert caught.value.code == "ambiguous"
    assert read_class_list(listed, **choice).names() == THREE


def test_rows_past_the_limit_are_refused_and_not_cut_off():
    with pytest.raises(LudotecaError, match="1000 rows"):
        read_names(workbook([*COLUMN, *[[]] * 1000, ["Zé"]]))


def make(folder, *flags):
    return ludoteca("worksheet", "make", "--out", folder / "a.pdf", "--names", *flags)


def test_the_command_lists_what_it_read_and_skipped(tmp_path):
    lines = make(tmp_path, INPUTS / "class-google-classroom.csv").stdout.splitlines()
    assert [line.strip() for line in lines[:6]] == [
        "Names read, from column B + A:",
        "1. Ana Lima",
        "2. Bruno Reis",
        "Rows skipped:",
        "Line 1: 'Last Name | First Name | Email Address | Quiz' (a heading)",
        "Line 2: 'Date | Mar 2' (above the list)",
    ]


def test_the_command_asks_for_a_column_and_warns_of_a_name_that_cannot_print(tmp_path):
    (listed := tmp_path / "a.csv").write_text("Ana;Lima\nZé;Re\U00017000\n", encoding="utf-8")
    refused = make(tmp_path, listed)
    assert (refused.returncode, list(tmp_path.glob("*.pdf"))) == (2, [])
    assert "--column" in refused.stderr
    done = make(tmp_path, listed, "--column", "A", "--column", "B", "--json")
    told = json.loads(done.stdout)
    assert (told["names"][0], told["unprintable"]) == ("Ana Lima", told["names"][1:])
    assert "No font on this computer can print 'Zé" in done.stderr
