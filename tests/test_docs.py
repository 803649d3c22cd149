"""The manual's examples run, and it names all that a program may meet."""

import doctest
import re

import pytest

import ludoteca
from tests.support.programs import ROOT
from tests.support.rules import GAME_IDS

GUIDES = sorted((ROOT / "src" / "ludoteca" / "web" / "static" / "guide").glob("*.md"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")), *GUIDES]
REFERENCES = {"truco": "truco.md", "porradaria": "porradaria.md", "four-hours": "four-hours.md"}
REFERENCES |= dict.fromkeys(("crepe", "civis", "barbudi"), "dice.md")


def text(name):
    return (ROOT / "docs" / "researchers" / name).read_text(encoding="utf-8")


def test_the_examples_give_what_they_show():
    results = [
        doctest.testfile(str(page), module_relative=False, encoding="utf-8") for page in PAGES
    ]
    assert sum(result.failed for result in results) == 0
    assert results[0].attempted


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), path
            assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_option_and_code_is_documented(game_id):
    game = ludoteca.load(game_id)
    names = [*game.options, *game.presets, *game.rulebook.refusals, *game.rulebook.endings]
    reference = text(REFERENCES.get(game_id, "games.md"))
    assert [name for name in names if f"`{name}`" not in reference] == []
