import json

import pytest

import ludoteca
from ludoteca.bots.match_review import review_match
from ludoteca.core.history import Step
from ludoteca.presentation.review import swing_over
from ludoteca.records.record import history_of
from tests.games.truco.deals import dealt, recorded
from tests.support.programs import ludoteca as run

GREAT, POOR = "5c 5h 3d", "4s 6s 7h"


def review(state, seat):
    return review_match(state.game.new_state(), history_of(recorded(state)), seat, None, 150)


def test_running_with_a_great_hand_is_a_mistake_and_with_a_poor_one_is_not():
    [great] = review(dealt(f"/ {GREAT}", "raise, fold"), 1)
    [poor] = review(dealt(f"/ {POOR}", "raise, fold"), 1)
    assert [each.decisions[0].is_mistake for each in (great, poor)] == [True, False]
    chances = {choice.action: choice.chance for choice in poor.decisions[0].choices}
    assert chances["accept"] < chances["fold"] == pytest.approx(poor.end)
    assert great.end == poor.end < great.start
    lucky, unlucky = swing_over([great]), swing_over([poor])
    assert lucky.choices < 0 < lucky.deal
    assert unlucky.deal < 0
    assert unlucky.choices == pytest.approx(0, abs=0.01)


def test_a_decision_is_judged_on_what_could_be_seen():
    one, other = (
        review(dealt(f"{theirs} / 3s Kd Qh", "raise, fold"), 1) for theirs in (GREAT, POOR)
    )
    assert one[0].dealt == other[0].dealt
    assert [(c.action, c.chance) for c in one[0].decisions[0].choices] == [
        (c.action, c.chance) for c in other[0].decisions[0].choices
    ]


def test_giving_up_is_a_decision():
    state = dealt(f"{GREAT} / / /")
    state.act(0, "give up")
    [decision] = review(state, 0)[0].decisions
    assert [choice.action for choice in decision.choices] == ["play on", "give up"]
    assert decision.is_mistake


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 6, "mineiro": True}], ids=str)
def test_luck_and_choices_add_up_to_the_result(options):
    state, bot = ludoteca.load("truco", **options).new_state(), ludoteca.bot("easy", 3)
    while state.player != ludoteca.OVER:
        state.play(bot.choose(state))
    hands = review(state, 1)
    assert [hand.end for hand in hands[:-1]] == [hand.start for hand in hands[1:]]
    whole = swing_over(hands)
    won = state.outcome().returns[1] > 0
    assert hands[0].start + whole.deal + whole.choices + whole.rest == pytest.approx(int(won))
    assert all(0 <= c.chance <= 1 for hand in hands for d in hand.decisions for c in d.choices)


def test_nothing_is_decided_in_a_mao_de_ferro():
    state = ludoteca.load("truco", players=2, score_0=11, score_1=11).new_state()
    steps = [Step(ludoteca.CHANCE, card) for card in ["4d", "5d", "6d", "7d", "Qd", "Jd", "Kd"]]
    [last] = review_match(state, [*steps, Step(0, "blind 1")], 0, None, 150)
    assert (last.start, last.dealt, last.decisions, last.result) == (0.5, 0.5, [], None)


@pytest.mark.once
def test_the_command_prints_it():
    record = ludoteca.write_record(recorded(dealt(f"/ {GREAT}", "raise, fold")))
    said = run("analyze", "-", "--seat", 1, typed=record).stdout
    assert "In hand: 5♣ 5♥ 3♦" in said
    assert [line.split()[-1] for line in said.splitlines() if " ? " in line] == ["Run"]
    [hand] = json.loads(run("analyze", "-", "--seat", 1, "--json", typed=record).stdout)["hands"]
    assert set(hand["decisions"][0]["chances"]) == {"accept", "fold", "raise"}
    refused = run("analyze", "-", "--seat", 2, typed=record)
    assert (refused.returncode, "from 0 to 1" in refused.stderr) == (2, True)
