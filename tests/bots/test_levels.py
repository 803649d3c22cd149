import pickle
import random

import pytest

import ludoteca
from tests.support.programs import ROOT, python
from tests.support.replays import SEEDED_GAMES
from tests.support.rules import BOARD_IDS, GAME_IDS, LEVELS, at, facts, random_states, vectors


def score(game_id, first, second, games, iterations):
    """The share of the points that `first` takes, sides alternating."""
    points = 0
    for number in range(games):
        state, seat = at(game_id), number % 2
        players = [ludoteca.bot(level, number, iterations=iterations) for level in (first, second)]
        while not state.outcome():
            state.play(players[state.player != seat].choose(state))
        points += state.outcome().returns[seat] + 1
    return points / (2 * games)


@pytest.mark.once
def test_one_seed_gives_one_game_in_both_builds_and_any_process():
    compiled = python(SEEDED_GAMES, PYTHONPATH=None, PYTHONHASHSEED=1).splitlines()
    interpreted = python(SEEDED_GAMES, PYTHONPATH=ROOT / "src", PYTHONHASHSEED=2).splitlines()
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert compiled[1:] == interpreted[1:]


@pytest.mark.once
def test_deep_searches_keep_to_their_own_memory():
    """The debugging allocator aborts if freeing a deep tree writes outside an object."""
    search = "from ludoteca import bot, load; start = load('fetaix').new_state()\n"
    search += "print(bot('mcts', 1, iterations=10000).choose(start))"
    assert int(python(search, PYTHONMALLOC="debug")) in at("fetaix").legal_actions()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_bot_plays_legally_and_touches_neither_the_state_nor_the_global_generator(game_id, level):
    generator = random.getstate()
    for state in list(random_states(ludoteca.load(game_id), 4))[:-1][::-23]:
        before = facts(state)
        for player in (ludoteca.bot(level, iterations=3), ludoteca.bot(level, seconds=0.001)):
            assert player.choose(state) in state.legal_actions()
        assert facts(state) == before
    assert random.getstate() == generator


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_every_level_takes_a_win_that_one_turn_gives(game_id, level):
    tried = 0
    for seed, vector in enumerate(vectors(game_id)):
        seat = int(vector["seats"][-1])
        if vector["returns"][seat] == 1:
            before = vector["actions"][: len(vector["seats"].rstrip(str(seat)))]
            state = at(game_id, actions=" ".join(before), **vector["options"])
            player = ludoteca.bot(level, seed, iterations=1)
            while state.player == seat:
                state.play(player.choose(state))
            assert state.outcome().returns[seat] == 1
            tried += 1
    assert tried


@pytest.mark.once
@pytest.mark.parametrize(
    ("stronger", "weaker"), [("easy", "random"), ("medium", "easy"), ("hard", "medium")]
)
@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_each_level_beats_the_one_below(game_id, stronger, weaker):
    iterations = 3000 if game_id == "ultimate" else 600
    assert score(game_id, stronger, weaker, 12, iterations) >= 0.7


def test_seeds_vary_the_play():
    state = at("ultimate")
    assert len({ludoteca.bot("easy", seed).choose(state) for seed in range(8)}) > 3


def test_a_pickled_bot_goes_on_alike():
    player, state = ludoteca.bot("medium", seed=3, iterations=20), at("ultimate")
    player.choose(state)
    assert pickle.loads(pickle.dumps(player)).choose(state) == player.choose(state)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"level": "expert"}, "The bots: random, easy, medium, hard, mcts"),
        ({"seed": "a"}, "seed is a whole number"),
        ({"seconds": 0}, "seconds must be a number above zero"),
        ({"seconds": float("nan")}, "seconds must be"),
        ({"seconds": "1"}, "seconds must be"),
        ({"iterations": 0}, "iterations must be"),
        ({"iterations": 1.5}, "iterations must be"),
    ],
)
def test_wrong_arguments_are_named(arguments, said):
    with pytest.raises(ludoteca.LudotecaError, match=said):
        ludoteca.bot(**{"level": "hard", **arguments})


def test_a_finished_game_has_nothing_to_choose():
    *_, last = random_states(ludoteca.load("oware"), 1)
    with pytest.raises(ludoteca.LudotecaError, match="over"):
        ludoteca.bot("random").choose(last)


@pytest.mark.once
@pytest.mark.parametrize(
    ("game_id", "position"),
    [
        ("alquerque", "wwww./...../...../...../...bb w"),
        ("fetaix", "WWW../...../...../...../....B w"),
        ("fanorona", "wwww...../........./........./........./........b w"),
        ("yote", "wwww../....../....../....../.....b w hands=0,0"),
        ("choko", "wwww./...../...../...../....b w hands=0,0"),
    ],
)
def test_hard_wins_a_won_ending_against_itself_before_the_quiet_limit(game_id, position):
    state, player = ludoteca.load(game_id).new_state(position), ludoteca.bot("hard", 1, None, 4000)
    while not state.outcome():
        state.play(player.choose(state))
    assert (state.outcome().returns, state.outcome().reason) == ([1, -1], "no_pieces")
