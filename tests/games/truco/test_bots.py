import pytest

import ludoteca
from ludoteca.engine.heuristics import Cue
from tests.games.truco.deals import dealt
from tools.truco.matches import share_won

LEVELS = ("easy", "medium", "hard")


def choices(state, level, many=12):
    bots = [ludoteca.bot(level, seed, iterations=40) for seed in range(many)]
    return [state.action_name(bot.choose(state)).removeprefix("hide ") for bot in bots]


def cards(state, level):
    return set(choices(state, level)) - {"raise"}


@pytest.mark.parametrize("level", LEVELS)
def test_no_card_is_wasted_over_a_partners_winner(level):
    state = dealt("4s / Ad / 6s / 5c 3d 4h", "4s, raise, accept, Ad, 6s")
    assert cards(state, level) == {"4h"}


@pytest.mark.parametrize("level", LEVELS)
def test_the_card_that_wins_the_hand_is_not_held_back(level):
    sure = dealt("3s Qd / 4s Kd / 6s 5c 4h / 7s 7h", "raise, accept, 3s, 4s, 6s, 7s, Qd, Kd")
    assert cards(sure, level) == {"5c"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_partners_calls_are_heeded(level):
    for call, card in (("mine", "4s"), ("yours", "3d")):
        state = dealt("3d Kd 4s / / /")
        state.act(2, f"call {call}")
        assert cards(state, level) == {card}


def test_a_partners_signals_change_the_answer():
    answers = {}
    for signals in (("zap", "copeta"), ("nothing",)):
        state = dealt("/ 4s 6s Qs / /", "raise")
        for word in signals:
            state.act(3, f"signal {word}")
        answers[signals[0]] = set(choices(state, "hard"))
    assert answers == {"zap": {"raise"}, "nothing": {"fold"}}


def test_the_score_changes_the_answer():
    weak = "/ 4s 7s Ks"
    assert set(choices(dealt(weak, "raise"), "hard")) == {"fold"}
    assert "fold" not in choices(dealt(weak, "raise, raise, raise", score=(10, 0)), "hard")


@pytest.mark.parametrize("level", LEVELS)
def test_a_weak_hand_sometimes_bluffs(level):
    state = dealt("3d 4s 4h / Ks", "3d, Ks")
    assert 0 < choices(state, level, 60).count("raise") < 30


def test_a_bot_signals_its_best_card_once_and_advises_when_asked():
    state, bot = dealt("/ 3d 5h 5c / /", "raise"), ludoteca.bot("hard", 1, iterations=40)
    for expected in ("signal zap", "call raise"):
        assert bot.interject(state, Cue(1, advising=True)) == expected
        state.act(1, expected)
    assert bot.interject(state, Cue(1, advising=True)) is None


@pytest.mark.once
@pytest.mark.parametrize(("other", "least"), [("accepter", 0.65), ("raiser", 0.65), ("easy", 0.6)])
def test_hard_beats_the_fixed_players_and_easy(other, least):
    assert share_won(ludoteca.load("truco"), ["hard", other], 100, 60) >= least
