"""The keys and tensors of what a seat remembers, against all that it has seen and done."""

import copy
import random

import pytest

import ludoteca
from ludoteca.adapters.episode import MAX_STEPS, Episode
from ludoteca.adapters.tensors import Encoder
from tests.support.programs import ROOT
from tests.support.rules import at, play, some_states

HAND = {"players": 2, "mineiro": True, "single_hand": True, "cards": 7}
DEAL = "4c, 7h, As, 3s, 3h, 3c"


def remembered(state, seat):
    return state.information_key(seat), state.tensor(seat, "information").tobytes()


def choices(game, games, length):
    """The places where a seat acts in some random games, and those one action off their paths."""
    rng = random.Random(1)
    for _ in range(games):
        episode = Episode(game.new_state(), MAX_STEPS)
        while episode.player != ludoteca.OVER and len(episode.moves) < length:
            actions = episode.state.legal_actions()
            following = [copy.deepcopy(episode) for _ in actions[:3]]
            for episode, action in zip(following, rng.sample(actions, len(following)), strict=True):
                episode.play(action)
                if episode.player >= 0:
                    yield episode


@pytest.mark.once
@pytest.mark.parametrize(
    ("game_id", "options", "games"),
    [
        ("truco", HAND, 150),
        ("truco", {**HAND, "score_0": 10, "score_1": 10}, 60),
        ("truco", {**HAND, "players": 4, "cards": 13, "score_1": 10}, 15),
        ("porradaria", {"players": 2, "characters": 2}, 2),
    ],
)
def test_they_tell_apart_just_what_the_whole_log_does(game_id, options, games):
    game = ludoteca.load(game_id, **options)
    found = {
        (episode.information(seat), *remembered(episode.state, seat))
        for episode in choices(game, games, 120)
        for seat in range(game.seats)
    }
    assert len(found) > 500
    assert [len(set(column)) for column in zip(*found, strict=True)] == [len(found)] * 3


@pytest.mark.parametrize(
    ("game_id", "options"),
    [("truco", {}), ("truco", {"score_0": 11}), ("truco", HAND), ("porradaria", {"wins": 2})],
)
def test_they_hold_no_secret_of_another_seat(game_id, options):
    redealt = 0
    for seed, state in enumerate(some_states(ludoteca.load(game_id, **options), 12)):
        guess = state.sample(0, seed)
        assert remembered(guess, 0) == remembered(state, 0)
        assert guess.information_key() == state.information_key()
        redealt += guess.information_key(1) != state.information_key(1)
        cells = guess.tensor(1, "information")
        assert 0 <= cells.min() <= cells.max() <= 1
    assert redealt > 2


def test_in_a_sample_each_seat_remembers_the_cards_that_it_was_given():
    guess = at("truco", actions=f"{DEAL}, 4c, 3s, hide 7h", **HAND).sample(1, 5)
    cards = [guess.action_name(card) for card in sorted(guess.hand.dealt[:3])]
    hidden = guess.action_name(guess.hand.played[1])
    assert guess.information_key(0) == f"0|{''.join(cards)}:4c3s-{hidden}"


def test_a_key_of_truco_reads_as_the_hand_went():
    state = at("truco", actions=f"{DEAL}, raise, raise, accept, 4c, 3s, hide 7h", **HAND)
    assert [state.information_key(seat) for seat in (0, 1, None)] == [
        "0|4c7hAs:rra4c3s-7h",
        "1|3s3h3c:rra4c3s-?",
        "|:rra4c3s-?",
    ]


def test_the_order_of_a_deal_of_truco_is_forgotten():
    one, other = (
        at("truco", actions=deal, players=2)
        for deal in ("4d 5d 6d 7d Qd Jd Kd", "6d 5d Qd 7d 4d Jd Kd")
    )
    assert remembered(one, 0) == remembered(other, 0)


def test_an_earlier_hand_is_remembered():
    def second_hand(first):
        return play(at("truco", actions=f"{first} raise fold", players=2), "4s 5s 6s 7s Qs Js Ks")

    one, other = second_hand("4d 5d 6d 7d Qd Jd Kd"), second_hand("3d 5d 6d 7d Qd Jd Kd")
    assert one.view(0) == other.view(0)
    assert all(a != b for a, b in zip(remembered(one, 0), remembered(other, 0), strict=True))
    assert remembered(one, 1) == remembered(other, 1)


def test_a_signal_is_in_the_keys_of_the_team_that_reads_it():
    state = at("truco", actions="4d 5d 6d 7d Qd Jd Kd Ad 2d 3d 4s 5s 6s")
    state.act(0, "signal zap")
    assert [state.information_key(seat).split(":")[1] for seat in (2, 1)] == ["[0szap]", "[0s]"]


def test_a_seat_of_porradaria_remembers_what_another_kept():
    game, encoder = ludoteca.load("porradaria"), Encoder(ludoteca.load("porradaria"), "information")
    episode = next(
        episode
        for episode in choices(game, 1, 500)
        if "keep" in [entry["event"] for entry in episode.state.log()[-4:]]
    )
    kept = [entry for entry in episode.state.log() if entry["event"] == "keep"][-1]
    seat = (kept["seat"] - 1) % game.seats
    known = encoder.split(episode.state.tensor(seat, "information"))["known"][1]
    names = [name.removeprefix("draw ") for name in game.action_names if name.startswith("draw ")]
    assert {names[card] for card in known.nonzero()[0]} == set(kept["cards"])


def test_a_game_with_no_secrets_has_neither():
    with pytest.raises(ludoteca.LudotecaError, match="no information keys"):
        at("oware").information_key(0)
    with pytest.raises(ValueError, match="oware has no information keys"):
        at("oware").tensor(0, "information")


@pytest.mark.parametrize("game_id", ["truco", "porradaria"])
def test_the_manual_gives_the_size_and_every_part(game_id):
    manual = (ROOT / "docs" / "researchers" / "adapters.md").read_text(encoding="utf-8")
    encoder, cells = (
        Encoder(ludoteca.load(game_id), "information"),
        at(game_id).tensor(0, "information"),
    )
    assert f"{cells.size:,}" in manual
    assert [name for name in encoder.split(cells) if f"`{name}`" not in manual] == []
