"""Whole random matches: nothing is lost, and a sample fits all that its seat has seen."""

import random
from collections import Counter
from itertools import combinations

import pytest

import ludoteca
from ludoteca.games.porradaria.rules.attacks import is_attack
from ludoteca.games.porradaria.rules.lineups import strongest_attacks
from tests.games.porradaria.positions import DECK, attack, cards, chosen, defend, hand, pile, play
from tests.support.rules import legal, random_states

TABLES = [
    {"wins": 0},
    {"players": 3, "characters": 2, "deck": DECK},
    {"players": 4, "teams": True},
    {"players": 7, "deck": DECK},
    {"players": 10},
]


def every_card(state):
    places = [*state.hands, *state.pile, state.aside, state.attack.cards, state.defence.cards]
    return sorted(card for place in places for card in place)


@pytest.mark.parametrize("options", TABLES, ids=lambda options: str(options)[:30])
def test_every_match_ends_with_its_cards_and_hidden_twins_agree(options):
    game = ludoteca.load("porradaria", **options)
    states = [s for s in random_states(game, 3) if s.view(None)["phase"] != "choose"]
    assert states[-1].outcome().reason in game.rulebook.endings
    whole = states[0].deck.in_play(states[0].chosen())
    assert all(every_card(state) == whole for state in states)
    for seed, state in enumerate([s for s in states if s.player >= 0][:: len(states) // 25 + 1]):
        seat = state.player
        twin = state.sample(seat, seed)
        assert (twin.view(seat), twin.log(seat)) == (state.view(seat), state.log(seat))
        assert (legal(twin), every_card(twin)) == (legal(state), whole)
        first, second = (ludoteca.bot("hard", 1, iterations=2).choose(s) for s in (state, twin))
        assert first == second
        stranger = twin.sample((seat + 1) % game.seats, seed)
        assert every_card(stranger) == whole


def test_a_face_down_attack_stays_an_attack_in_every_sample():
    game, checked = ludoteca.load("porradaria", players=7, deck=DECK), 0
    for state in random_states(game, 5):
        if state.view(None)["phase"] == "answer":
            side = state.sample(None, checked).attack
            assert is_attack(state.deck, state.fighter(side), side.cards)
            checked += 1
    assert checked > 5


def after_one_battle():
    """Seat 0 has kept a porrada 3, and the battle's other cards lie under the pile."""
    state = chosen("ana bia cid", players=3)
    hands = ["ana-sword ana-hill 3 1 1 1", "2 2 2 fuga fuga plus", "arms lands twin annex 1 1"]
    for row in zip(*map(cards, hands), strict=True):
        play(state, *(f"draw {name}" for name in row))
    return defend(attack(play(state, "draw minus"), "ana-sword ana-hill 3"), "2 2 2")


def test_cards_known_to_be_in_a_hand_or_a_batch_stay_there():
    state = after_one_battle()
    samples = [state.sample(2, seed) for seed in range(12)]
    assert all("porrada-3" in hand(sample, 0) for sample in samples)
    assert all(pile(sample)[1] == cards("ana-sword ana-hill 2 2 2") for sample in samples)
    assert len({str(hand(sample, 1)) for sample in samples}) > 6


def test_a_card_drawn_from_a_known_batch_is_one_of_that_batch():
    state = after_one_battle()
    while len(state.pile) > 1 or state.player != ludoteca.CHANCE:
        state.play("pass" if state.player >= 0 else state.legal_actions()[0])
    state.play("draw ana-sword")
    batch, found = cards("ana-sword ana-hill 2 2 2"), set()
    for seed in range(12):
        sample = state.sample(None, seed)
        drawn = [name for name in hand(sample, state.player) if name in batch]
        assert Counter(drawn + pile(sample)[0]) == Counter(batch)
        found.update(drawn)
    assert len(found) > 1


def test_in_a_duel_an_empty_pile_leaves_no_doubt_about_the_other_hand():
    state, dealer = chosen("ana bia"), ludoteca.bot("random", seed=1)
    while state.pile:
        state.play("pass" if state.player >= 0 else dealer.choose(state))
    assert hand(state.sample(0, 1), 1) == hand(state, 1)


def test_the_search_for_attacks_finds_every_size_that_a_hand_allows():
    deck, choice = chosen("").deck, random.Random(1)
    for character in deck.characters[-3:] * 25:
        held = sorted(choice.sample(deck.in_play([5, 6]), 7))
        sizes = [
            size
            for size in range(7)
            if any(is_attack(deck, character, list(some)) for some in combinations(held, size))
        ]
        assert [len(found.cards) for found in strongest_attacks(deck, character, [], held)] == sizes
