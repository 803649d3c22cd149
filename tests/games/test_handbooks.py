from xml.etree import ElementTree

import pytest

import ludoteca
from ludoteca import language
from ludoteca.presentation.handbook import handbook_of, variant_options
from ludoteca.presentation.illustration import illustrate
from tests.support.rules import BOARD_IDS, GAME_IDS, refusal

PORTUGUESE = language.translator("pt-BR")
pytestmark = pytest.mark.once


def editions(game_id):
    """The usual rules, each preset, and each variant."""
    usual = ludoteca.load(game_id)
    variants = [variant_options(usual, variant) for variant in usual.handbook().variants]
    presets = [ludoteca.load(game_id, name) for name in usual.presets]
    return {usual, *presets, *(ludoteca.load(game_id, **options) for options in variants)}


def prose(game):
    return [rule.render() for rule in handbook_of(game).rules]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_handbook_has_a_goal_a_history_sources_and_diagrams(game_id):
    handbook = ludoteca.load(game_id).handbook()
    assert all([handbook.goal, handbook.history, handbook.sources, len(handbook.diagrams) > 1])
    credits = " ".join(source.credit.render() for source in handbook.sources)
    assert ("LoBoGames" in credits) == (game_id in BOARD_IDS)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_diagrams_are_real_play_under_every_variant(game_id):
    for game in editions(game_id):
        handbook = handbook_of(game)
        for diagram in handbook.diagrams.values():
            pictures = illustrate(game, handbook.stage, diagram)
            for picture in pictures:
                assert ElementTree.fromstring(picture.svg(PORTUGUESE)).tag.endswith("svg")
                assert picture.alt.render(PORTUGUESE) != picture.alt.render()
            if diagram.barred:
                assert refusal(pictures[0].state, diagram.barred) in game.rulebook.refusals


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_switch_is_a_variant_and_every_variant_changes_the_rules(game_id):
    usual = ludoteca.load(game_id)
    variants = usual.handbook().variants
    switches = {name for name, value in usual.options.items() if isinstance(value, bool)}
    assert switches <= {name for variant in variants for name in variant.options}
    for variant in variants:
        assert prose(ludoteca.load(game_id, **variant.options)) != prose(usual), variant.options


def test_numbers_in_the_rules_follow_the_options():
    assert "for 40 turns" in " ".join(prose(ludoteca.load("dara", quiet_limit=40)))
    assert "starts with 30 chips" in " ".join(prose(ludoteca.load("crepe", chips=30)))
    assert "Mão de dez" in " ".join(prose(ludoteca.load("truco", "mineiro")))
