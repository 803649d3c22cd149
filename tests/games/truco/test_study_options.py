import random
from fractions import Fraction

import pytest

import ludoteca
from tests.support.rules import ending, legal, refusal

SMALL = {"players": 2, "mineiro": True, "single_hand": True, "cards": 7}


def played(actions, **options):
    state = ludoteca.load("truco", **{**SMALL, **options}).new_state()
    for action in actions.split():
        state.play(action)
    return state


def deals(state, chance=Fraction(1)):
    if state.player != ludoteca.CHANCE:
        yield tuple(frozenset(state.view(seat)["hands"][seat]) for seat in (0, 1)), chance
    for action, share in state.chances():
        later = state.copy()
        later.play(action)
        yield from deals(later, chance * share)


def test_the_usual_game_does_not_mention_them():
    game = ludoteca.load("truco", cards=42, hiding=True)
    assert game.options == {"players": 4, "three_and_half": False, "mineiro": False}
    assert game == ludoteca.load("truco")


def test_a_record_keeps_them():
    game = ludoteca.load("truco", **SMALL, score_1=4)
    [record] = ludoteca.read_records(ludoteca.write_record(ludoteca.Record(game, ["7d"])))
    assert record.game == game


def test_a_small_deck_keeps_the_strongest_cards():
    assert legal(played("", single_hand=False)) == {"4c", "7h", "As", "7d", "3c", "3h", "3s"}


def test_a_single_hand_has_one_path_for_each_deal_and_all_are_equally_likely():
    found = list(deals(played("")))
    assert len(dict(found)) == len(found) == 35 * 4
    assert {chance for _, chance in found} == {Fraction(1, 140)}
    assert refusal(played("7h"), "4c") == "out_of_order"


def test_blind_cards_are_dealt_in_any_order():
    assert len(list(deals(played("", cards=6, score_0=10, score_1=10)))) == 720


@pytest.mark.parametrize(
    ("actions", "score", "returns"),
    [
        ("raise fold", 0, [2, -2]),
        ("raise raise fold", 0, [-4, 4]),
        ("raise raise accept 4c 3s 7h 3h", 0, [6, -6]),
        ("raise raise accept 4c 3s 7h 3h", 8, [4, -4]),
        ("fold", 10, [-2, 2]),
    ],
)
def test_a_single_hand_returns_the_points_that_count(actions, score, returns):
    assert ending(played(f"4c 7h As 3s 3h 3c {actions}", score_0=score)) == (returns, "single_hand")


def test_three_ties_return_nothing():
    state = played("Ks 2s 3s Kh 2h 3h Ks Kh 2s 2h 3s 3h", cards=40)
    assert ending(state) == ([0, 0], "single_hand")


def test_asks_and_hiding_can_be_limited():
    state = played("4c 7h As 3s 3h 3c raise", raises=1, hiding=False)
    assert refusal(state, "raise") == "no_more_raises"
    for action in ("accept", "4c", "3s"):
        state.play(action)
    assert (legal(state), refusal(state, "hide As")) == ({"7h", "As"}, "no_hiding")


@pytest.mark.parametrize("options", [{"mineiro": True, "score_0": 3}, {"cards": 12}])
def test_impossible_options_are_refused(options):
    with pytest.raises(ludoteca.LudotecaError, match=r"even number|at least 13"):
        ludoteca.load("truco", **options)


@pytest.mark.parametrize("options", [{}, {"raises": 1, "hiding": False, "cards": 20}])
def test_a_roll_picks_what_the_list_of_actions_has_in_that_place(options):
    rng, game = random.Random(1), ludoteca.load("truco", **options)
    for _ in range(20):
        state = game.new_state()
        while state.player != ludoteca.OVER:
            actions, roll = state.legal_actions(), rng.getrandbits(31)
            actions.sort(key=lambda action: state.action_name(action) == "raise")
            assert state.pick(roll) == actions[roll * len(actions) >> 31]
            state.play(state.pick(roll))
