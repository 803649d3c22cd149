"""The packed, incremental network against its plain definition."""

import random
from itertools import pairwise

import pytest
from librt.vecs import vec
from mypy_extensions import i16, i64

import ludoteca
from ludoteca.engine.evaluation.fitting import CERTAIN, END_OF_GAME, Fitter
from ludoteca.engine.evaluation.network import HIGHEST, SCALE, Network, Weights
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.rng import Rng
from tests.support.rules import BOARD_IDS, VARIANTS, at, random_states

BOARDS = [game for game in VARIANTS if game.id in BOARD_IDS]


def features_of(patterns, state):
    codes, found = vec[i64]([0] * patterns.slots), Actions()
    patterns.read(state, codes)
    for slot, code in enumerate(codes):
        patterns.list_features(slot, code, found)
    return list(found.items)[: found.count]


def turn_starts(game, seed):
    states = list(random_states(game, seed))
    return [b for a, b in pairwise(states[:-1]) if a.player != b.player]


@pytest.mark.parametrize("hidden", [0, 16])
@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_a_score_is_the_direct_weights_plus_and_minus_the_active_units(game_id, hidden):
    game, rng = ludoteca.load(game_id), random.Random(1)
    patterns, width = game.patterns(), hidden + 1
    numbers = rng.choices(range(-150, 151), k=(patterns.feature_count + 1) * width)
    network = Network(patterns, Weights(vec[i16](numbers), hidden))
    states = turn_starts(game, 1)[:40]
    for state in rng.sample(states, len(states)):
        rows = [*features_of(patterns, state), patterns.feature_count]
        *units, direct = (sum(numbers[row * width + unit] for row in rows) for unit in range(width))
        plain = direct + sum(max(unit, 0) * (-1) ** (n // 4) for n, unit in enumerate(units))
        assert network.evaluate(state) == max(min(plain, HIGHEST), -HIGHEST)


@pytest.mark.parametrize("game", BOARDS, ids=repr)
def test_features_are_in_range_and_a_mirror_image_has_as_many_moves(game):
    patterns = game.patterns()
    for number, state in enumerate(turn_starts(game, 2)[:60]):
        assert set(features_of(patterns, state)) <= set(range(patterns.feature_count))
        image = state.copy()
        patterns.mirror(image, number % patterns.symmetries)
        if game.options.get("reform", True):
            assert len(image.legal_actions()) == len(state.legal_actions())


@pytest.mark.parametrize(
    ("game_id", "light", "dark"),
    [
        ("oware", "1-2-3-4-5-6-0-0-7-1-1-1-9-8-S", "0-0-7-1-1-1-1-2-3-4-5-6-8-9-N"),
        ("fetaix", "b.W../...../.b.../w..../..w.B w", "..b.W/b..../.w.../...../w.B.. b"),
    ],
)
def test_both_seats_see_a_position_alike(game_id, light, dark):
    patterns = ludoteca.load(game_id).patterns()
    assert features_of(patterns, at(game_id, light)) == features_of(patterns, at(game_id, dark))


def test_fitting_learns_the_values_that_it_is_shown():
    game, values = ludoteca.load("oware"), {0: 0.6, 3: -0.3}
    games = [n for a, value in values.items() for n in (a, round(value * CERTAIN), END_OF_GAME, 0)]
    fitter = Fitter(game.patterns(), 8, Rng(1))
    fitter.add_games(game.start(), vec[i16](games * 150), Rng(1))
    fitter.fit(0.1, Rng(1))
    network = Network(game.patterns(), Weights(fitter.rounded(), 8))
    scores = [-network.evaluate(at("oware", actions=name)) / SCALE for name in "AD"]
    assert scores == pytest.approx([0.693, -0.31], abs=0.03)
