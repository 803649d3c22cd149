"""Whole games from a separate implementation, and counts of positions."""

import pytest

import ludoteca
from ludoteca.engine.perft import perft
from tests.support.rules import VECTOR_IDS, at, vectors

OWARE = [6, 36, 190, 1014, 5219, 27332, 139157]
ULTIMATE = [81, 720, 6336, 55080]


@pytest.mark.parametrize("game_id", VECTOR_IDS)
def test_vectors(game_id):
    games = vectors(game_id)
    assert games
    for vector in games:
        state = at(game_id, **vector["options"])
        for name, seat, choices in zip(
            vector["actions"], vector["seats"], vector["legal"], strict=True
        ):
            assert (state.player, len(state.legal_actions())) == (
                int(seat.replace("*", "-1")),
                choices,
            )
            state.play(name)
        assert state.outcome().returns == vector["returns"]


@pytest.mark.parametrize(
    ("game_id", "rules", "counts"),
    [
        ("oware", None, OWARE),
        ("oware", "abapa", OWARE),
        ("ultimate", None, ULTIMATE),
        ("fanorona", None, [5, 17, 64, 327, 1418, 6510, 31217]),
        ("fanorona", "standard", [5, 17, 64, 337, 1496, 6884, 33162]),
        ("alquerque", None, [4, 5, 6, 12, 19, 58, 208, 737, 2924, 12413]),
        ("fetaix", None, [4, 5, 6, 12, 19, 58, 190, 633, 2211, 8198]),
        ("yote", None, [30, 870, 27180, 823848]),
        ("choko", None, [25, 600, 15700, 396312]),
        pytest.param("oware", "abapa", [*OWARE, 711414, 3592872, 18137964], marks=pytest.mark.once),
        pytest.param(
            "ultimate", None, [*ULTIMATE, 473256, 4020960, 33782544], marks=pytest.mark.once
        ),
    ],
)
def test_perft(game_id, rules, counts):
    assert perft(at(game_id, rules=rules), len(counts)) == counts


def test_standard_fanorona_has_the_published_number_of_whole_turns():
    def after_a_turn(state):
        for action in state.legal_actions():
            child = state.copy()
            child.play(action)
            yield from after_a_turn(child) if child.player == state.player else [child]

    states = [ludoteca.load("fanorona", "standard").new_state()]
    for published in (5, 39, 724, 18026):
        states = [child for state in states for child in after_a_turn(state)]
        assert len(states) == published
