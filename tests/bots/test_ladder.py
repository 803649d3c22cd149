import pytest

import ludoteca
from ludoteca.bots.ladder import LADDER
from tests.bots.test_levels import score
from tests.support.rules import BOARD_IDS, GAME_IDS, at


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_level_plays_every_game(game_id):
    state = at(game_id)
    for level in LADDER * 2:
        state.play(ludoteca.bot(level, 1, iterations=2).choose(state))


@pytest.mark.once
@pytest.mark.parametrize("level", LADDER[:-1])
def test_below_the_top_the_time_makes_no_difference(level):
    def game(seconds):
        state, player = at("oware"), ludoteca.bot(level, 5, seconds)
        for _ in range(10):
            state.play(player.choose(state))
        return state.position()

    assert game(1e-6) == game(60)


@pytest.mark.once
@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_a_level_beats_one_three_below_and_the_lowest_loses_to_medium(game_id):
    assert score(game_id, "level4", "level1", 12, 600) >= 0.7
    assert score(game_id, "medium", "level1", 12, 600) >= 0.7


def test_the_top_level_is_hard():
    state = at("dara", actions="c3 d3")
    choices = {ludoteca.bot(level, 1, iterations=20).choose(state) for level in ("level8", "hard")}
    assert len(choices) == 1
