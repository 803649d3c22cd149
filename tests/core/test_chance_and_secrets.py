"""The parts of the core that no board game uses, on a toy written outside the package."""

import pickle
from collections import Counter
from fractions import Fraction

import pytest

import ludoteca
from tests.support.rules import LEVELS, legal, play, refusal
from tests.support.wager import Wager


def dealt(cards):
    return play(Wager(players=len(cards.split())).new_state(), cards)


def test_chance_acts_with_exact_odds():
    state = Wager().new_state()
    assert state.player == ludoteca.CHANCE
    assert state.legal_actions() == [0, 1]
    assert state.chances() == [(0, Fraction(2, 3)), (1, Fraction(1, 3))]
    assert refusal(state, "raise") == "not_allowed"


def test_a_bot_draws_for_chance_by_its_odds():
    player, state = ludoteca.bot("hard", seed=1), Wager().new_state()
    assert 900 < Counter(player.choose(state) for _ in range(3000))[1] < 1100


def test_ten_seats_in_teams_are_paid_in_chips():
    state = dealt("high" + " low" * 9)
    state.act(3, "tip")
    play(state, "raise" + " check" * 9)
    assert state.outcome().returns == [11, -11, 12, -12, 11, -11, 11, -11, 11, -11]


def test_an_act_is_not_an_action_and_takes_no_turn():
    state = dealt("high low")
    state.act(1, "tip")
    assert (state.player, legal(state)) == (0, {"check", "raise"})
    with pytest.raises(ludoteca.IllegalAction):
        state.act(1, "cheat")


def test_a_sample_keeps_what_the_seat_knows_and_guesses_the_rest():
    state = dealt("high low")
    samples = [state.sample(0, seed) for seed in range(30)]
    assert {sample.view(0)["card"] for sample in samples} == {1}
    assert {sample.view(1)["card"] for sample in samples} == {0, 1}
    assert (state.log(0), state.log(None)) == ([1, "?"], ["?", "?"])


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_cannot_see_a_hidden_card(level):
    for seed in range(10):
        first, second = (
            ludoteca.bot(level, seed, iterations=30).choose(dealt(cards))
            for cards in ("high low low low", "high high low high")
        )
        assert first == second


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_a_game_of_ten(level):
    state, player = Wager().new_state(), ludoteca.bot(level, seed=2, iterations=20)
    while state.player != ludoteca.OVER:
        state.play(player.choose(state))
    assert sum(state.outcome().returns) == 0


def test_an_outside_state_copies_and_pickles_with_no_code_for_it():
    state = dealt("high low")
    for twin in (state.copy(), pickle.loads(pickle.dumps(state))):
        play(twin, "raise check")
        assert twin.copy().outcome().returns == [11, -11]
    assert (state.player, state.view(0)) == (0, {"card": 1, "bids": []})
