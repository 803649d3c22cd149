"""Each game's tensor: its bounds, its secrets, its meaning and its page in the manual."""

import random
import zlib
from itertools import islice

import numpy as np
import pytest

import ludoteca
from ludoteca.adapters.tensors import Encoder
from ludoteca.core.observation import Tensor
from tests.support.programs import ROOT
from tests.support.rules import BOARD_IDS, GAME_IDS, at, random_states, some_states, variants

CROWDED = [
    ludoteca.load("porradaria", players=10, wins=0, teams=True),
    ludoteca.load("porradaria", characters=5),
]


RELEASED = {
    "oware": 1072578192, "ultimate": 956374516, "fanorona": 2103067, "dara": 799029654,
    "morabaraba": 3214335824, "yote": 1539398793, "choko": 835269636, "alquerque": 3394913380,
    "fetaix": 3625146416, "seega": 1875852628, "truco": 3328626851, "porradaria": 401292169,
    "crepe": 1945409226, "civis": 3948169268, "barbudi": 4162931553, "four-hours": 1307961814,
}  # fmt: skip
"""A checksum of the tensors that release 0.1.0 gave in one random game."""


def cells(state, seat):
    return state.tensor(seat).tolist()


def parts(state, seat):
    return Encoder(state.game).split(state.tensor(seat))


def marked(part):
    return np.argwhere(part).tolist()


@pytest.mark.parametrize("game_id", RELEASED)
def test_the_flat_layout_is_as_it_was_released(game_id):
    game, checksum = ludoteca.load(game_id), 0
    for number, state in enumerate(some_states(game)):
        checksum = zlib.crc32(state.tensor(number % game.seats).tobytes(), checksum)
    assert checksum == RELEASED[game_id]


@pytest.mark.once
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_cell_is_from_0_to_1_under_any_rules(game_id):
    for game in variants(game_id) + [game for game in CROWDED if game.id == game_id]:
        layouts = ["flat", "planes"] if game.observer().board else ["flat"]
        for number, state in enumerate(some_states(game)):
            for layout in layouts:
                values = state.tensor(number % game.seats, layout)
                assert 0 <= values.min() <= values.max() <= 1


@pytest.mark.parametrize("game_id", ["truco", "porradaria"])
def test_a_seat_cannot_tell_apart_the_states_that_differ_only_in_secrets(game_id):
    game = ludoteca.load(game_id)
    redealt = 0
    for seed, state in enumerate(some_states(game)):
        guess = state.sample(0, seed)
        assert cells(guess, 0) == cells(state, 0)
        redealt += cells(guess, 1) != cells(state, 1)
    assert redealt > 5


@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_positions_that_differ_have_tensors_that_differ(game_id):
    game = ludoteca.load(game_id)
    positions = {}
    for state in islice(random_states(game, 2), 200):
        key = tuple(cells(state, 0))
        assert positions.setdefault(key, state.position()) == state.position()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_action_of_a_seat_changes_what_it_sees(game_id):
    game = ludoteca.load(game_id)
    choice = random.Random(1).choice
    for state in some_states(game):
        if (seat := state.player) >= 0:
            before = cells(state, seat)
            state.play(choice(state.legal_actions()))
            assert cells(state, seat) != before


def test_oware_counts_from_the_observing_seat():
    seen = parts(at("oware", actions="F"), 1)
    assert (seen["pits"] * 48).round().tolist() == [[5, 5, 5, 5, 4, 4], [4, 4, 4, 4, 4, 0]]
    assert (seen["seat"].tolist(), seen["to_act"].tolist()) == ([0, 1], [1, 0])


def test_ultimate_marks_the_cell_and_the_region_that_it_sends_to():
    seen = parts(at("ultimate", actions="c1"), 1)
    assert (marked(seen["board"]), marked(seen["open"])) == ([[1, 0, 2]], [[0, 2]])


def test_a_chain_shows_its_piece_and_where_it_has_been():
    seen = parts(at("fanorona", actions="e2-e3A f4-e5W"), 1)
    assert marked(seen["active"]) == [[4, 4]]
    assert [3, 5] in marked(seen["visited"])


def test_truco_shows_a_seat_its_own_cards_and_the_table():
    state = at("truco", actions="4d 5d 6d 7d Qd Jd Kd", players=2)
    seat = state.player
    card, *kept = state.view(seat)["hands"][seat]
    state.play(card)
    seen, numbers = parts(state, seat), state.game.action_numbers
    assert marked(seen["hands"]) == sorted([0, numbers[name]] for name in kept)
    assert marked(seen["vira"]) == [[numbers["Kd"]]]
    assert marked(parts(state, 1 - seat)["tricks"]) == [[0, 1, numbers[card]]]


def test_a_cell_outside_its_part_is_refused():
    with pytest.raises(IndexError, match="pits"):
        Tensor(ludoteca.load("oware").observer(), 0).put("pits", 0, 6)


@pytest.mark.parametrize(
    ("seat", "layout", "said"),
    [
        (4, "flat", "no seat"),
        (None, "flat", "no seat"),
        (0, "cube", "'cube'"),
        (0, "planes", "no board"),
    ],
)
def test_a_wrong_seat_or_layout_is_named(seat, layout, said):
    with pytest.raises(ValueError, match=said):
        at("truco").tensor(seat, layout)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_manual_gives_the_size_and_every_part(game_id):
    manual = (ROOT / "docs" / "researchers" / "adapters.md").read_text(encoding="utf-8")
    game = ludoteca.load(game_id)
    observer = game.observer()
    planes = ", ".join(map(str, Encoder(game, "planes").shape)) if observer.board else "none"
    assert f"| `{game_id}` | {observer.size:,} | {planes} |" in manual
    assert [
        name for name in {**observer.shapes, **observer.memory} if f"`{name}`" not in manual
    ] == []
