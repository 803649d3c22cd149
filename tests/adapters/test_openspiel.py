import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import ludoteca
from ludoteca.adapters.openspiel import register
from tests.adapters.small_games import SMALL
from tests.support.programs import ROOT
from tests.support.rules import BOARD_IDS, GAME_IDS

pytestmark = pytest.mark.once


def load(game_id, **params):
    register()
    return pyspiel.load_game("ludoteca_" + game_id.replace("-", "_"), params)


def after(game, names):
    state = game.new_initial_state()
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


def test_registering_twice_offers_the_same_games():
    assert register() == register()
    assert "ludoteca_four_hours" in register()
    assert set(register()) <= set(pyspiel.registered_names())


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_openspiels_own_test_passes(game_id):
    ended = []
    pyspiel.random_sim_test(
        load(game_id, **SMALL[game_id]),
        num_sims=1,
        serialize=True,
        verbose=False,
        state_checker_fn=lambda state: ended.append(state.is_terminal()),
    )
    assert ended.count(True) == 1


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_kind_of_game_is_declared(game_id):
    kind = load(game_id).get_type()
    assert (kind.chance_mode.name == "DETERMINISTIC") == (game_id in BOARD_IDS)
    has_cards = game_id in ("truco", "porradaria")
    assert (kind.information.name == "IMPERFECT_INFORMATION") == has_cards
    assert kind.utility.name == ("GENERAL_SUM" if game_id == "porradaria" else "ZERO_SUM")


def test_parameters_set_the_seats_and_the_bounds():
    game = load("civis", players=5, chips=10)
    assert (game.num_players(), game.min_utility(), game.max_utility()) == (5, -10, 40)
    assert (game.get_type().min_num_players, game.get_type().max_num_players) == (3, 10)
    assert game.max_game_length() == 10_000


def test_a_preset_and_a_file_survive_the_game_string():
    abapa = pyspiel.load_game(str(load("oware", rules="abapa")))
    assert abapa.game == ludoteca.load("oware", "abapa")
    path = str(ROOT / "tests" / "vectors" / "four-hours-test.toml")
    battle = pyspiel.load_game(str(load("four-hours", scenario=path)))
    assert battle.game == ludoteca.load("four-hours", scenario=path)


def test_planes_give_openspiels_networks_the_boards_shape():
    game = pyspiel.load_game(str(load("fanorona", layout="planes", quiet_limit=6)))
    assert game.observation_tensor_shape() == [14, 5, 9]
    state = after(game, ["e2-e3A"])
    assert state.observation_tensor(1) == state.game_state.tensor(1, "planes").ravel().tolist()
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert load("fanorona").observation_tensor_shape() == [189]
    assert "layout" not in str(load("fanorona"))


def test_a_long_game_is_cut_short_as_a_draw():
    state = after(load("oware", max_steps=2), "Aa")
    assert (state.is_terminal(), state.returns(), state.legal_actions()) == (True, [0, 0], [])
    with pytest.raises(ludoteca.IllegalAction):
        state.apply_action(1)


def test_copies_are_whole_and_independent():
    state = after(load("oware"), "Aa")
    for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert twin.information_state_string(0) == state.information_state_string(0)
        twin.apply_action(1)
        assert (twin.history(), state.history()) == ([0, 6, 1], [0, 6])
        assert str(twin) != str(state)


def test_a_board_game_recalls_the_way_to_its_position():
    game = load("dara")
    one, other = after(game, ["a1", "c3", "e5"]), after(game, ["e5", "c3", "a1"])
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_an_information_state_has_the_seats_log_and_no_other_secret():
    game = load("truco", players=2)
    deal = ["4d", "5d", "6d", "7d", "Qd", "Jd", "Kd"]
    one, other = after(game, deal), after(game, ["3c", *deal[1:]])
    holder = next(s for s in (0, 1) if "4d" in one.game_state.view(s)["hands"][s])
    assert one.information_state_string(holder) != other.information_state_string(holder)
    assert one.information_state_string(1 - holder) == other.information_state_string(1 - holder)
    assert one.observation_tensor(1 - holder) == other.observation_tensor(1 - holder)
    assert '"event":"vira"' in one.information_state_string(holder)
    assert str(one) != str(other)
    public = pyspiel.IIGObservationType(True, True, pyspiel.PrivateInfoType.NONE)
    assert "4d" not in make_observation(game, public).string_from(one, holder)


def test_openspiels_mcts_finds_the_winning_move():
    game = load("oware", max_steps=12)
    state = game.new_initial_state("1-0-0-0-0-1-1-3-3-3-0-0-23-13-S")
    rng = np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 20, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    assert state.action_to_string(bot.step(state)) == "F"
    native = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2, 20, 10, True, 1, False)
    # Its `step` releases the GIL, which no game written in Python survives.
    assert state.action_to_string(native.step_with_policy(state)[1]) == "F"


@pytest.mark.parametrize("game_id", ["crepe", "truco"])
def test_openspiels_python_searches_play_through_chance_and_secrets(game_id):
    game = load(game_id, players=2, max_steps=8, **SMALL[game_id])
    rng = np.random.RandomState(1)
    search = ismcts.ISMCTSBot if game_id == "truco" else mcts.MCTSBot
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    bot = search(game, evaluator=rollouts, uct_c=2, max_simulations=5, random_state=rng)
    state, choice = game.new_initial_state(), random.Random(1).choice
    while not state.is_terminal():
        action = choice(state.legal_actions()) if state.is_chance_node() else bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)
