import numpy as np
import pytest

import ludoteca
from ludoteca.adapters.vector import MOST_GAMES, VectorEnv
from tests.adapters.small_games import SMALL
from tests.support.rules import BOARD_IDS, GAME_IDS

FIELDS = ("observations", "masks", "players", "rewards", "terminated", "truncated")


def at_random(step, rng):
    return (rng.random(step.masks.shape) + step.masks).argmax(axis=1)


def steps_of(env, count, seed=None):
    rng, steps = np.random.default_rng(1), [env.reset(seed)]
    for _ in range(count):
        steps.append(env.step(at_random(steps[-1], rng)))
    return steps


def listed(steps):
    return [[getattr(step, field).tolist() for field in FIELDS] for step in steps]


def check_row(step, row, state, layout="flat"):
    assert step.players[row] == state.player >= 0
    assert np.flatnonzero(step.masks[row]).tolist() == state.legal_actions()
    assert np.array_equal(step.observations[row], state.tensor(state.player, layout))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_row_shows_its_own_game_until_that_ends_and_starts_again(game_id):
    env, rng = VectorEnv(game_id, 2, seed=1, **SMALL[game_id]), np.random.default_rng(1)
    step = env.reset()
    while not step.terminated.any():
        assert not step.rewards.any()
        states, actions = [env.game_state(row) for row in (0, 1)], at_random(step, rng)
        step = env.step(actions)
        assert not step.truncated.any()
        for row, state in enumerate(states):
            state.play(actions[row])
            check_row(step, row, env.game_state(row))
            if state.player >= 0:
                assert not step.terminated[row]
                check_row(step, row, state)
            elif outcome := state.outcome():
                assert (step.terminated[row], step.rewards[row].tolist()) == (True, outcome.returns)
    row = step.terminated.argmax()
    if game_id in BOARD_IDS:
        check_row(step, row, env.game.new_state())
    else:
        assert len(env.game_state(row).log()) <= len(states[row].log()) // 2
    step = env.step(at_random(step, rng))
    assert (step.terminated[row], step.rewards[row].any()) == (False, False)


def test_the_arrays_have_a_row_for_each_game():
    step = VectorEnv("truco", 5, players=6).reset()
    arrays = [getattr(step, field) for field in FIELDS]
    assert [array.shape for array in arrays[1:]] == [(5, 90), (5,), (5, 6), (5,), (5,)]
    assert [str(array.dtype) for array in arrays] == [
        *("float32", "bool", "int64", "float32", "bool", "bool")
    ]


def test_a_later_step_leaves_the_arrays_of_an_earlier_one_alone():
    env = VectorEnv("oware", 3, max_steps=2)
    first = env.reset()
    before = listed([first])
    env.step([0, 1, 2])
    env.step([6, 7, 8])
    assert listed([first]) == before


@pytest.mark.parametrize("game_id", ["oware", "fanorona", "four-hours"])
def test_planes_come_in_batches_too(game_id):
    env = VectorEnv(game_id, 3, seed=1, layout="planes")
    step = steps_of(env, 10)[-1]
    assert step.observations.shape == (3, *env.observation_shape)
    for row in range(3):
        check_row(step, row, env.game_state(row), "planes")


@pytest.mark.parametrize(
    ("action", "code"), [(6, "not_your_pit"), (12, "unknown_action"), (-1, "unknown_action")]
)
def test_an_illegal_action_names_its_row_and_changes_nothing(action, code):
    env, untouched = VectorEnv("oware", 3, max_steps=2), VectorEnv("oware", 3, max_steps=2)
    env.reset(), untouched.reset()
    with pytest.raises(ludoteca.IllegalAction, match=r"^In row 2: Cannot play ") as caught:
        env.step([0, 1, action])
    assert caught.value.code == code
    assert listed([env.step([3, 4, 5])]) == listed([untouched.step([3, 4, 5])])


def test_a_number_too_large_for_the_engine_is_illegal_too():
    env = VectorEnv("oware", 2)
    env.reset()
    with pytest.raises(ludoteca.IllegalAction, match="In row 1"):
        env.step(np.array([0, 2**64 - 1], np.uint64))


@pytest.mark.parametrize("actions", [[0], [[0, 1]], [0.0, 1.0], [True, False], "AB", None])
def test_actions_are_one_whole_number_for_each_game(actions):
    env = VectorEnv("oware", 2)
    env.reset()
    with pytest.raises(ValueError, match="must be 2 whole numbers"):
        env.step(actions)


def test_a_long_game_is_truncated_and_starts_again():
    start, first, second, third = steps_of(VectorEnv("oware", 2, max_steps=2), 3)
    assert [step.truncated.all() for step in (first, second, third)] == [False, True, False]
    assert (second.terminated.any(), second.rewards.any()) == (False, False)
    assert np.array_equal(second.observations, start.observations)


def test_a_truncated_dice_game_counts_the_chips():
    last = steps_of(VectorEnv("barbudi", 4, seed=1, max_steps=20), 20)[-1]
    assert (last.truncated.all(), last.rewards.any()) == (True, True)
    assert last.rewards.sum(axis=1).tolist() == [0] * 4


def test_the_seed_decides_all_chance_and_each_row_has_its_own():
    def played(seed, later=None):
        return listed(steps_of(VectorEnv("truco", 3, seed), 12, later))

    assert played(1) == played(np.int64(1)) == played(2, later=1) != played(2)
    assert played(None) != played(None)
    env = VectorEnv("truco", 3, 1)
    deals = [*env.reset().observations, *env.reset().observations]
    assert len({deal.tobytes() for deal in deals}) == 6


def test_a_rows_chance_does_not_depend_on_the_other_rows():
    def first_row(pick):
        env, seen = VectorEnv("crepe", 2, seed=1), []
        step = env.reset()
        for _ in range(30):
            step = env.step([step.masks[0].argmax(), np.flatnonzero(step.masks[1])[pick]])
            seen.append(step.observations[0].tolist())
        return seen

    assert first_row(0) == first_row(-1)


def test_presets_and_options_choose_the_rules():
    assert VectorEnv("oware", 1, rules="abapa").game == ludoteca.load("oware", "abapa")
    env = VectorEnv("fanorona", 1, size="3x3")
    assert env.split(env.reset().observations[0])["board"].shape == (2, 3, 3)


@pytest.mark.parametrize(
    "wrong",
    [
        *({"count": count} for count in (0, 1.5, MOST_GAMES + 1)),
        *({"seed": "one"}, {"max_steps": 0}, {"layout": "cube"}, {"colour": 1}),
    ],
    ids=str,
)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        VectorEnv("oware", **{"count": 2, **wrong})


def test_it_is_reset_before_its_first_step():
    with pytest.raises(RuntimeError, match="reset"):
        VectorEnv("oware", 1).step([0])


@pytest.mark.parametrize("row", [2, -3, 0.5])
def test_a_row_that_is_not_there_is_named(row):
    env = VectorEnv("oware", 2)
    env.reset()
    with pytest.raises(IndexError, match=f"no row {row}"):
        env.game_state(row)
