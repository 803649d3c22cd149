"""What the picture says."""

import pytest

from tests.games.porradaria.positions import attack, battle, lay, play, table

HAND = "ana-sword ana-hill ana-axe 2 coringa twin"


def prompt(state):
    return str(state.game.picture().seen_by(state.player).prompt(state))


@pytest.mark.parametrize(
    ("laid", "words"),
    [
        ("", "still needs: a weapon, a battlefield, a porrada."),
        ("ana-hill", "still needs: a weapon, a porrada."),
        ("ana-hill coringa 2", "is ready"),
        ("ana-sword ana-hill 2 ana-axe", "needs the combo or special that allows it"),
    ],
)
def test_the_prompt_says_what_an_attack_lacks(laid, words):
    assert words in prompt(lay(play(table(HAND, "1"), "attack 1"), laid))


def test_the_prompt_says_why_a_hand_cannot_attack():
    assert prompt(table("ana-axe 1 2", "1")).endswith("You lack: a battlefield.")


def test_the_prompt_says_why_a_coringa_is_not_enough():
    assert prompt(table("coringa 1", "1")).endswith("A coringa makes up for only one.")


@pytest.mark.parametrize(("held", "words"), [("1", "you must fight"), ("fuga", "Flee, or fight")])
def test_only_the_defender_is_told_whether_it_may_flee(held, words):
    state = attack(table(HAND, held), "ana-sword ana-hill 2")
    assert words in prompt(state)
    assert [state.game.picture().seen_by(seat).prompt(state) for seat in (0, None)] == [None, None]


def test_a_defender_is_warned_when_it_must_play_all_its_cards():
    state = attack(table(HAND, "1 1 1"), "ana-sword ana-hill 2")
    assert "you are out" in str(state.game.picture().seen_by(1).warning(state))


def test_the_terminal_counts_a_battle_line_by_line_defence_first():
    state = battle("ana-sword ana-hill 2", "1 1 minus")
    lines = [" ".join(line.split()) for line in str(state).splitlines()]
    assert lines[lines.index("Defence: Player 2:") :] == [
        *("Defence: Player 2:", "4 bia", "+1 Porrada 1", "+1 Porrada 1", "0 minus", "6 Total"),
        *("Attack: Player 1:", "4 ana", "+3 ana sword", "+2 ana hill", "+2 Porrada 2"),
        *("+5 Combo! ana sword + ana hill: adds 5", "-20 Taken by the opponent minus"),
        *("-4 Total", "Player 2 won the battle, 6 to -4."),
    ]
