import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import ludoteca
from ludoteca.adapters.pettingzoo import env
from tests.adapters.small_games import SMALL
from tests.support.rules import GAME_IDS

pytestmark = pytest.mark.once


def started(game_id, seed=1, **options):
    table = env(game_id, **options)
    table.reset(seed=seed)
    return table


def play_out(table):
    """Each agent's last reward, termination, truncation and info, and the count of actions."""
    endings, steps, rng = {}, 0, np.random.default_rng(1)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, info = table.last()
        if terminated or truncated:
            assert not seen["action_mask"].any()
            endings[agent] = reward, terminated, truncated, info
            table.step(None)
        else:
            assert reward == 0
            table.step(rng.choice(np.flatnonzero(seen["action_mask"])))
            steps += 1
    return [endings[agent] for agent in table.possible_agents], steps


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # As it is at the end.
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_pettingzoos_own_tests_pass(game_id, capsys):
    api_test(env(game_id, **SMALL[game_id]), num_cycles=100)
    seed_test(lambda: env(game_id, **SMALL[game_id]), num_cycles=15)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("game_id", ["oware", "truco", "porradaria", "civis"])
def test_the_last_rewards_are_the_returns(game_id):
    table = started(game_id, **SMALL[game_id])
    endings, _ = play_out(table)
    outcome = table.unwrapped.game_state.outcome()
    assert endings == [(r, True, False, {"reason": outcome.reason}) for r in outcome.returns]


def test_a_long_game_is_truncated_as_a_draw():
    assert play_out(started("oware", max_steps=5)) == ([(0, False, True, {})] * 2, 5)


def test_a_truncated_dice_game_counts_the_chips():
    endings, steps = play_out(started("barbudi", max_steps=20))
    rewards = [reward for reward, *_ in endings]
    assert (steps, sum(rewards), any(rewards)) == (20, 0, True)


def test_the_seed_decides_the_deal_and_later_ones():
    def deals(seed):
        table = started("truco", seed)
        first = table.unwrapped.game_state.view(0)
        table.reset()
        return first, table.unwrapped.game_state.view(0)

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert deals(1)[0] != deals(1)[1]


def test_only_the_agent_to_act_has_a_mask():
    table = started("truco")
    masks = {a: np.flatnonzero(table.observe(a)["action_mask"]).tolist() for a in table.agents}
    assert masks.pop(table.agent_selection) == table.unwrapped.game_state.legal_actions()
    assert list(masks.values()) == [[], [], []]


@pytest.mark.parametrize(("action", "code"), [(6, "not_your_pit"), (None, "unknown_action")])
def test_an_illegal_action_says_why_and_changes_nothing(action, code):
    table = started("oware", max_steps=1)
    with pytest.raises(ludoteca.IllegalAction) as caught:
        table.step(action)
    assert caught.value.code == code
    assert (table.agent_selection, table.truncations["player_0"]) == ("player_0", False)


def test_presets_positions_and_drawings():
    table = env("oware", rules="abapa", render_mode="ansi")
    position = "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"
    table.reset(options={"position": position})
    assert table.agent_selection == "player_1"
    assert table.unwrapped.game == ludoteca.load("oware", "abapa")
    assert table.render() == str(table.unwrapped.game.new_state(position))


def test_planes_pass_pettingzoos_test_too(capsys):
    table = env("fanorona", layout="planes", quiet_limit=6)
    api_test(table, num_cycles=5)
    assert "Passed API test" in capsys.readouterr().out
    assert table.observation_space("player_0")["observation"].shape[1:] == (5, 9)


@pytest.mark.parametrize(
    "ask", [lambda t: t.agents, lambda t: t.agent_selection, lambda t: t.last()]
)
def test_the_environment_is_reset_before_it_is_read(ask):
    with pytest.raises(AttributeError, match="before reset"):
        ask(env("oware"))


@pytest.mark.parametrize(
    "wrong", [{"max_steps": 0}, {"render_mode": "rgb"}, {"layout": "cube"}, {"colour": 1}]
)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        env("oware", **wrong)
