import pickle

import pytest

import ludoteca
from tests.games.four_hours.fields import field, units
from tools.four_hours_figures import battle

GRADED = [
    "DR DD DD DD DD DD",
    "DR DR DR DD DD DD",
    "AR DR DR DR DD DD",
    "AR AR DR DR DD DD",
    "AR AR DR DR DR DD",
    "AD AR AR DR DR DR",
]
"""A third attacker makes much difference."""


def turn(state, level="hard"):
    """What it does up to the first roll of the die, or the end of its turn."""
    player, seat, names = ludoteca.bot(level, seed=1, iterations=60), state.player, []
    while state.player == seat:
        names.append(state.action_name(player.choose(state)))
        state.play(names[-1])
    return names


def test_it_masses_attackers_and_cuts_off_the_retreat():
    state = field("A0303 B0604 C0502 F0101 W0404", towns="0404 0101", combat=GRADED, rounds=2)
    turn(state)
    assert state.view(None)["attackers"] == ["A", "B", "C"]
    state.play("3")
    assert units(state)["W"] is None


def test_it_watches_the_clock():
    state = field("A0301 B0505 Z0407", rounds=1, combat=GRADED, towns="0101 0704 0107")
    turn(state)
    assert state.view(None)["towns_held"] == 2


def test_it_screens_the_towns():
    state = field("A0504 B0505 W0201 Z0206", "end, end", rounds=2, towns="0202 0205", combat=GRADED)
    turn(state)
    reachable = {state.action_name(action)[-4:] for action in state.legal_actions()}
    assert not reachable >= {"0202", "0205"}


def test_it_makes_a_desperate_attack_when_nothing_else_can_win():
    state = field("A0101 B0707 W0103", "end, end", rounds=1, combat=GRADED)
    assert "roll" in turn(state)


def test_a_bot_with_a_plan_pickles_and_drops_the_plan_when_the_field_changes():
    state, player = ludoteca.load("four-hours").new_state(), ludoteca.bot("medium", 1, iterations=5)
    planned = state.action_name(player.choose(state))
    state.play(f"{planned[0]}-0804" if planned[2:] != "0804" else f"{planned[0]}-0803")
    for chooser in (pickle.loads(pickle.dumps(player)), player):
        assert chooser.choose(state) in state.legal_actions()


@pytest.mark.once
@pytest.mark.parametrize(("other", "least", "battles"), [("random", 0.95, 20), ("easy", 0.6, 120)])
@pytest.mark.parametrize("seat", [0, 1])
def test_hard_wins_on_either_side(other, least, battles, seat):
    """Against `easy` the dice decide many battles, so it takes many to show a share."""
    won, game = 0, ludoteca.load("four-hours")
    for seed in range(battles):
        bots = [ludoteca.bot(level, seed, iterations=100) for level in ("hard", other)]
        won += battle(game, bots[:: 1 - 2 * seat], seed)[0] != seat
    assert won >= battles * least


@pytest.mark.once
@pytest.mark.parametrize("seat", [0, 1])
def test_medium_beats_easy_on_either_side(seat):
    won, game = 0, ludoteca.load("four-hours")
    for seed in range(200):
        bots = [ludoteca.bot(level, seed, iterations=100) for level in ("medium", "easy")]
        won += battle(game, bots[:: 1 - 2 * seat], seed)[0] != seat
    assert won >= 120
