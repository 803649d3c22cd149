"""Deck files: what they may look like, what is wrong with one, and how records carry them."""

import hashlib
import re
from pathlib import Path

import pytest

import ludoteca
from ludoteca import language
from ludoteca.core.text import ENGLISH
from ludoteca.games.porradaria.box import SHIPPED_FILE
from ludoteca.records import Record
from tests.games.porradaria.positions import DECK, attack, chosen, lay, play, table
from tests.support.programs import ROOT

STORED = Path(__file__).with_name("stored.txt")
STORED_TOTALS = [(12, 15), (12, 10), (16, 12), (15, 18), (13, 18), (19, 13)]


def box(text):
    return ludoteca.load("porradaria", deck=text).box


def play_of(a_box):
    """All of a deck that bears on play."""
    return (
        [(c.name, c.kind, c.points, c.effect) for c in a_box.deck.cards],
        [
            (c.name, c.strength, c.cards, c.weapon, c.battlefield, c.effect, c.points)
            for c in a_box.deck.characters
        ],
        a_box.deck.common,
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"ana sword"', "\u201cana sword\u201d"),
        ('"ana sword"', '"ana sword\u201d'),
        ('"ana sword"', "\u2018ana sword\u2019"),
        (" = ", "\u00a0=\u00a0"),
        ("strength = 4", 'Strength = " 4 "'),
        ("strength = 4", "força = 4.0"),
        ('[[character]]\nname = "bia"', '[[ Personagem ]]\nNOME = "Bia"'),
        ("battlefields =", "campos de batalha ="),
        ("points = 6", "points = \u22126"),
        ("points = 20", 'points = "\u221220"'),
        ('"cancel_combo"', '"Anular combo"'),
        ('weapon = "ana sword"', 'weapon = "ANA  Sword"'),
        ('"cancel_combo"', '"\uff43\uff41\uff4e\uff43\uff45\uff4c_combo"'),
        ('name = "ana axe"', 'name = "ana a\u00adxe\u200b \U0001f468\u200d\U0001f3a8"'),
        pytest.param(DECK, f"```toml\n{DECK}```\n", id="pasted from a chat"),
        ("format = 1", 'format = "1" # it\u2019s \u201cone\u201d'),
    ],
)
def test_a_deck_may_be_typed_loosely(old, new):
    assert old in DECK
    assert play_of(box(DECK.replace(old, new))) == play_of(box(DECK))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1\n", "", "In field 'format': it is missing."),
        ("format = 1", "format = 2", "field 'format': this version reads format 1, not '2'"),
        ('name = "ana"', "name = ana", "Line 5, 'name = ana': a value must be a number, or text"),
        ('name = "ana"', 'name = "ana', "Line 5, 'name = \"ana': a quote is opened"),
        (
            "strength = 4",
            "strength = 4\nSTRENGTH = 5",
            "Line 7, 'STRENGTH = 5': this is given twice",
        ),
        (
            "strength = 4",
            "strenght = 4",
            "'ana', field 'strenght': there is no such field; the nearest is 'strength'",
        ),
        ("strength = 4", "strength = true", "'ana', field 'strength': it must be a whole number"),
        (
            "points = 3",
            "points = 100",
            "In character 'ana', weapon 'ana sword', field 'points': it must be at most 99",
        ),
        (
            "points = 1",
            "points = 1.5",
            "battlefield 'ana cave', field 'points': it must be a whole number, not '1.5'",
        ),
        (
            ', { name = "ana axe", points = 2 }',
            "",
            "'ana', field 'weapons': there must be at least 2, not 1",
        ),
        (
            '{ name = "ana axe", points = 2 }',
            '"axe"',
            "'ana', field 'weapons': it must be a group of fields",
        ),
        ('name = "ana axe", ', "", "character 'ana', weapon 2, field 'name': it is missing"),
        ('"ana axe"', f'"{"a" * 41}"', "field 'name': it is over 40 letters long"),
        ('"ana axe"', '"?!"', "weapon '?!', field 'name': it must have a letter"),
        (
            '"ana axe"',
            '"Bia Sword!"',
            "weapon 'bia sword', field 'name': another card has that name",
        ),
        ('"ana axe"', '"Fuga"', "weapon 'Fuga', field 'name': every deck has a card of that name"),
        (
            'name = "bia"',
            'name = "Ána"',
            "character 'Ána', field 'name': another card has that name",
        ),
        (
            'weapon = "ana sword"',
            'weapon = "bia axe"',
            "'ana', its combo, field 'weapon': "
            "it must be one of 'ana sword', 'ana axe', not 'bia axe'",
        ),
        (
            '"add", points = 5',
            '"heal"',
            "'ana', its combo, field 'effect': it must be one of add, take",
        ),
        (", points = 5", "", "'ana', its combo, field 'points': it is missing"),
        (
            "\npoints = 4",
            "\npoints = -4",
            "special 'plus', field 'points': it cannot be below zero",
        ),
        (
            'name = "arms"',
            'name = "arms"\npoints = 2',
            "special 'arms', field 'points': only the effects add and take",
        ),
        (
            'name = "arms"',
            'name = "arms"\nart = "tank"',
            "special 'arms', field 'art': it must be one of acai",
        ),
        (
            'name = "ana"',
            'name = "ana"\ncolour = "red"',
            "'ana', field 'colour': it must be a colour",
        ),
    ],
)
def test_an_error_names_the_line_or_the_card_and_the_field(old, new, message):
    with pytest.raises(ludoteca.LudotecaError, match=re.escape(message)):
        box(DECK.replace(old, new, 1))


def test_the_manuals_deck_reads_and_fails_as_it_says():
    manual = (ROOT / "docs" / "researchers" / "porradaria.md").read_text(encoding="utf-8")
    [example] = re.findall("```toml\n(.*?)```", manual, re.DOTALL)
    assert list(box(example).characters) == ["vo-zefa", "saci"]
    with pytest.raises(ludoteca.LudotecaError) as caught:
        box(example.replace('"Pião", points = 2', '"Pião", points = 200'))
    assert str(caught.value) in manual


def test_errors_are_translated():
    with pytest.raises(ludoteca.LudotecaError) as caught:
        box(DECK.replace(", points = 3", "", 1))
    assert caught.value.text.render(language.translator("pt-BR")) == (
        "Em personagem 'ana', arma 'ana sword', item 'points': está faltando."
    )


def test_a_special_may_have_copies():
    deck = box(DECK.replace('name = "arms"', 'name = "arms"\ncopies = 3')).deck
    assert deck.names(deck.common).count("arms") == 3


def test_a_users_words_stay_text():
    name = "<b>{x}</b> D'Água, #1"
    game = ludoteca.load("porradaria", deck=DECK.replace('name = "ana"', f'name = "{name}"'))
    state, picture = game.new_state(), game.picture().seen_by(0)
    assert state.action_name(0) == "choose b-x-b-dagua-1"
    state.play(0)
    assert str(picture.narrate(state.log(0)[0])) == f"Player 1 chose {name}."
    assert "gua" not in repr(picture.layout(False, "", ENGLISH))


def test_the_start_of_a_name_finds_its_action():
    state = chosen("")
    assert state.game.interpret(state, "BIA") == [["choose bia"]]


@pytest.mark.parametrize("typed", ["zefa", "Vó Zefa", "granny", "escolher vó", "choose gra"])
def test_a_word_of_a_name_in_either_language_finds_its_action(typed):
    state = ludoteca.load("porradaria").new_state()
    assert state.game.interpret(state, typed) == [["choose vo-zefa"]]


def test_the_words_on_the_buttons_may_be_typed():
    state = table("ana-sword ana-hill 1 2", "fuga coringa")

    def meant(*words):
        return [[name for [name] in state.game.interpret(state, word)] for word in words]

    assert meant("passar", "atacar", "atacar 1", "atacar 0", "1", "?") == [
        *(["pass"], ["attack 1"], ["attack 1"], [], [], [])
    ]
    play(state, "attack 1")
    assert meant("porrada", "porrada 2") == [["lay porrada-1", "lay porrada-2"], ["lay porrada-2"]]
    lay(state, "ana-sword ana-hill 2")
    assert meant("Atacar!", "pronto") == [["done"], ["done"]]
    play(state, "done")
    assert meant("fugir", "fugir coringa", "encarar") == [["flee"], ["flee coringa"], ["fight"]]


def test_an_action_named_in_full_is_never_taken_for_another():
    state = attack(table("ana-sword ana-hill 2", "coringa"), "ana-sword ana-hill 2")
    assert state.game.interpret(state, "Flee") == []


def test_the_shipped_deck_has_both_languages_and_art_of_its_own_for_every_card():
    shipped = box("shipped")
    faces = [*shipped.faces.values(), *shipped.portraits.values()]
    assert (len(shipped.characters), len({face.art for face in faces})) == (10, len(faces))
    title = shipped.faces["chinelo-voador"].title
    assert (str(title), title.render(language.translator("pt-BR"))) == (
        "Flying Flip-Flop",
        "Chinelo Voador",
    )
    assert play_of(ludoteca.load("porradaria", deck=SHIPPED_FILE).box) == play_of(shipped)


def test_a_record_carries_its_deck_and_replays_with_the_file_gone(tmp_path):
    path = tmp_path / "meu baralho.toml"
    path.write_text(DECK.replace('"Plain"', '"Ação {1}" # \\ ]'), encoding="utf-16")
    game = ludoteca.load("porradaria", deck=path, players=3)
    state, player, actions = game.new_state(), ludoteca.bot("random", seed=2), []
    while state.player != ludoteca.OVER:
        actions.append(state.action_name(player.choose(state)))
        state.play(actions[-1])
    text = ludoteca.write_record(Record(game, actions=actions))
    path.unlink()
    [record] = ludoteca.read_records(text)
    assert (record.game, record.state().log(1)) == (game, state.log(1))
    assert path.stem not in text


def test_the_shipped_deck_never_changes_since_records_only_name_it():
    [record] = ludoteca.read_records(STORED)
    counts = [entry for entry in record.state().log(None) if entry["event"] == "battle"]
    assert [(c["attack"]["total"], c["defence"]["total"]) for c in counts] == STORED_TOTALS
    assert (
        hashlib.sha256(repr(play_of(record.game.box)).encode()).hexdigest()[:16]
        == "dfcc3a6a0cc619f8"
    )
