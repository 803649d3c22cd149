import pytest
from playwright.sync_api import expect

from ludoteca import lab
from tests.support.programs import INPUTS
from tests.support.workbooks import workbook


@pytest.fixture
def teacher(visit):
    teacher = visit(phone=True, permissions=["clipboard-read", "clipboard-write"])
    teacher.page.goto("/lab/worksheets")
    teacher.page.wait_for_url("**seed=*")
    return teacher


def paste(teacher, text):
    teacher.page.locator("[name=names]").focus()
    teacher.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    teacher.page.keyboard.press("Control+V")


def choose(teacher, form, content):
    file = {"name": "a.xlsx", "mimeType": "application/zip", "buffer": content}
    teacher.page.locator(f"{form} [type=file]").set_input_files(file)


def test_a_reload_keeps_the_set_and_the_names_so_that_the_key_fits(teacher):
    page = teacher.page
    page.locator("[name=names]").fill("Ana\nBia")
    seed = page.locator("[name=seed]").input_value()
    for again in (page.reload, lambda: page.goto("/lab/worksheets")):
        again()
        expect(page.locator("[name=names]")).to_have_value("Ana\nBia")
        expect(page.locator("[name=seed]")).to_have_value(seed)
    teacher.press("Another set")
    expect(page.locator("[name=seed]")).not_to_have_value(seed)


def test_a_list_is_previewed_and_its_sheet_column_and_rows_can_be_chosen(teacher):
    page, names = teacher.page, teacher.page.locator("[name=names]")
    names.fill("Zé")
    page.locator("#make [type=file]").set_input_files(INPUTS / "class-sed.csv")
    expect(page.get_by_role("checkbox", name="Filtros")).not_to_be_checked()
    page.get_by_role("checkbox", name="BRUNO REIS").uncheck()
    teacher.press("Add the names (2)")
    expect(names).to_have_value("Zé\nANA LIMA\nCARLA DIAS")
    choose(teacher, "#make", workbook([["Nome"], ["Ivo"]], B=[["Nome", "Mãe"], ["Téo", "<b>Eva"]]))
    teacher.sees("Several sheets hold names: Sheet, B.")
    page.get_by_label("Sheet of the workbook").select_option("B")
    expect(page.get_by_role("checkbox", name="Téo")).to_be_checked()
    page.locator("[name=column]").select_option("B")
    expect(page.locator('[value="<b>Eva"]')).to_be_checked()
    teacher.press("Add the names (1)")
    expect(names).to_have_value("Zé\nANA LIMA\nCARLA DIAS\n<b>Eva")
    expect(page.locator("[name=count]")).to_have_value("4")


def test_pasting_adds_to_the_names_and_drops_a_heading(teacher):
    names = teacher.page.locator("[name=names]")
    names.fill("Zé")
    paste(teacher, "Nº\tNome\n1\tAna Lima\n2\tBruno Reis\n")
    expect(names).to_have_value("Zé\nAna Lima\nBruno Reis")
    teacher.sees("The first row was left out: Nº | Nome")
    paste(teacher, "Aluno\nZé\nRe\U00017000")
    expect(names).to_have_value("Zé\nAna Lima\nBruno Reis\nRe\U00017000")
    teacher.sees("No font on this computer can print")


def test_the_solver_asks_which_sheet(teacher):
    one, two = (lab.worksheet(1, number) for number in (1, 2))
    choose(teacher, "#solve", workbook([one.memory], Dois=[two.memory]))
    teacher.press("Dois")
    teacher.sees(str(two.solution.vira), "#solution")
