import re

import pytest

from ludoteca import language
from ludoteca.core.text import Plural, Text
from tools import browser_types, catalogues


def test_every_message_is_translated_once_with_the_same_placeholders():
    seen = {}
    for path, messages in catalogues.wanted().items():
        translations = catalogues.translations(path)
        assert set(translations) == set(messages), "run make generated, and translate what it lists"
        for message, translation in translations.items():
            wanted, found = (set(re.findall(r"\{\w+\}", str(x))) for x in (message, translation))
            assert wanted == found, message
            assert seen.setdefault(message, translation) == translation


def test_the_compiled_catalogues_and_the_browsers_types_are_up_to_date():
    for path, content in catalogues.compiled().items():
        assert path.read_bytes() == content, "run make generated"
    assert browser_types.TARGET.read_text("utf-8") == browser_types.script(), "run make generated"


def test_details_and_plurals_are_translated():
    portuguese = language.translator("pt-BR")
    assert Text("Turn: {side}", side=Text("South")).render(portuguese) == "Vez de jogar: Sul"
    counts = [Plural("{count} seed", "{count} seeds", n).render(portuguese) for n in (0, 1, 2)]
    assert counts == ["0 sementes", "1 semente", "2 sementes"]


@pytest.mark.parametrize(
    ("header", "chosen"),
    [
        ("pt-BR,pt;q=0.9,en;q=0.8", "pt-BR"),
        ("en-US,en;q=0.9,pt;q=0.8", "en"),
        ("fr, en;q=0.2, PT-pt;q=0.5", "pt-BR"),
        ("pt;q=0", "en"),
        ("*;q=x,,", "en"),
    ],
)
def test_the_browsers_preference_is_followed(header, chosen):
    assert language.from_header(header) == chosen


@pytest.mark.parametrize("tag", ["pt", "pt_BR.UTF-8", "Portuguese_Brazil"])
def test_systems_spell_portuguese_in_many_ways(tag):
    assert language.match(tag) == "pt-BR"
