"""What every game with hidden information must do, under each of its options."""

import pickle

import pytest

import ludoteca
from ludoteca.core.parts import table_play_of
from ludoteca.core.text import ENGLISH
from ludoteca.presentation.encoding import encode
from ludoteca.presentation.parts import narrator_of, surroundings_of
from tests.support.rules import LEVELS, VARIANTS, each_of, facts, refusal, some_states

pytestmark = each_of(game for game in VARIANTS if game.has_secrets)


def twins(game, many):
    """Pairs of states that differ only in what one seat cannot know."""
    for number, state in enumerate(some_states(game, many)):
        for seat in {None, number % game.seats, max(state.player, 0)}:
            yield seat, state, state.sample(seat, number)


def shown(state, seat):
    picture = state.game.picture().seen_by(seat, seat or 0)
    seats, asked = range(state.game.seats), seat is not None and seat == state.player
    parts = [
        picture.scene(state, ()),
        surroundings_of(picture).panels(state),
        [
            (picture.tally(state, other), surroundings_of(picture).badge(state, other))
            for other in seats
        ],
        [picture.gesture(state, action) for action in state.legal_actions() if asked],
        [narrator_of(picture).narrate(entry) for entry in state.log(seat)[-20:]],
        [
            picture.text(state),
            narrator_of(picture).pause(state),
            table_play_of(state.game).hesitation(state),
        ],
    ]
    return encode(parts, ENGLISH)


def test_twins_look_the_same_to_the_seat_and_not_to_everyone(game):
    differences = 0
    for seat, state, twin in twins(game, 14):
        assert (twin.player, twin.outcome()) == (state.player, state.outcome())
        assert (twin.view(seat), twin.log(seat)) == (state.view(seat), state.log(seat))
        assert shown(twin, seat) == shown(state, seat)
        differences += any(twin.view(other) != state.view(other) for other in range(game.seats))
    assert differences > 5


def test_twins_give_the_seat_the_same_choices_and_the_same_refusals(game):
    for seat, state, twin in twins(game, 8):
        if seat == state.player:
            assert twin.legal_actions() == state.legal_actions()
            for action in set(range(game.num_actions)) - set(state.legal_actions()):
                assert refusal(twin, action) == refusal(state, action)


def test_a_sample_holds_nothing_of_the_truth(game):
    for seat, state, twin in twins(game, 10):
        first, second = state.sample(seat, 99), twin.sample(seat, 99)
        assert facts(first) == facts(second)
        assert first.dump() == second.dump()


def test_a_sample_is_a_whole_state_that_plays_on(game):
    player = ludoteca.bot("random", seed=1)
    for _, _, twin in twins(game, 3):
        twin = pickle.loads(pickle.dumps(twin))
        while twin.player != ludoteca.OVER:
            twin.play(player.choose(twin))
        assert twin.outcome().reason in game.rulebook.endings


@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_bot_plays_twins_alike(game, level):
    pairs = [(state, twin) for seat, state, twin in twins(game, 14) if seat == state.player]
    assert pairs
    for seed, pair in enumerate(pairs):
        first, second = (ludoteca.bot(level, seed, iterations=2).choose(state) for state in pair)
        assert first == second
