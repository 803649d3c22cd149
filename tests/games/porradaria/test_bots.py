import pytest

import ludoteca
from tests.games.porradaria.positions import attack, cards, chosen, defend, play
from tests.support.rules import ending
from tools import porradaria_figures as figures

LEVELS = ["easy", "medium", "hard"]


def dealt(first, second, drawn):
    state = chosen("ana bia")
    for row in zip(cards(first), cards(second), strict=True):
        play(state, *(f"draw {name}" for name in row))
    return play(state, f"draw {cards(drawn)[0]}")


def finish_turn(state, level, seed):
    seat, player = state.player, ludoteca.bot(level, seed, iterations=6)
    while state.player == seat:
        state.play(player.choose(state))
    return state


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_a_bot_at_match_point_attacks_with_an_unbeatable_hand(level, seed):
    state = dealt("ana-sword ana-hill 3 3 minus plus", "1 1 1 1 2 2", "cancel")
    state.tokens = [2, 0]
    finish_turn(finish_turn(state, level, seed), "hard", seed)
    assert ending(state) == ([1, -1], "tokens")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_a_bot_at_match_point_defends_with_its_best_rather_than_flee(level, seed):
    state = dealt("ana-sword ana-hill 3 3 2 2", "minus plus fuga 1 1 bia-cave", "1")
    state.tokens = [0, 2]
    assert ending(finish_turn(attack(state, "ana-sword ana-hill 3"), level, seed))[0] == [-1, 1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_names_the_coringa_that_wins(level):
    for seed in range(8):
        state = dealt("ana-axe ana-cave coringa 3 3 2", "1 1 1 2 bia-axe fuga", "fuga")
        defend(attack(state, "ana-axe ana-cave coringa"), "1 2 bia-axe")
        assert finish_turn(state, level, seed).view(None)["last_battle"]["winner"] == 0


@pytest.mark.once
@pytest.mark.parametrize(("level", "least"), [("easy", 0.62), ("medium", 0.7), ("hard", 0.7)])
def test_each_level_beats_random(level, least):
    """A bot that played at random would pass fewer than one time in a hundred."""
    game, duels = ludoteca.load("porradaria"), 200 if level == "easy" else 40
    won = 0
    for seed in range(duels):
        seated = (level, "random")[:: -1 if seed % 2 else 1]
        won += figures.points(figures.play(game, seated, (), seed, iterations=2), seed % 2)
    assert won > least * duels
