import json
import random
from itertools import islice

import pytest

import ludoteca
from ludoteca import OVER, LudotecaError, load
from ludoteca.bots import analysis
from tests.support import programs
from tests.support.rules import BOARD_IDS, GAME_IDS

SMALL = load("fanorona", "standard", size="3x3")


def wins_within(state, winner, turns):
    """By trying everything, with no table."""
    if state.player == OVER:
        return state.outcome().returns[winner] > 0
    if state.player == winner and not turns:
        return False

    def after(action):
        child = state.copy()
        child.play(action)
        return wins_within(child, winner, turns - (state.player == winner != child.player))

    return (any if state.player == winner else all)(map(after, state.legal_actions()))


def random_game(game, seed):
    rng, states = random.Random(seed), [game.new_state()]
    while states[-1].player != OVER:
        states.append(states[-1].copy())
        states[-1].play(rng.choice(states[-2].legal_actions()))
    return states


def test_the_first_player_wins_three_by_three_fanorona():
    state = SMALL.new_state()
    proof = ludoteca.solve(state, iterations=10**6)
    assert proof.winner == 0
    assert wins_within(state, 0, proof.turns)
    assert not wins_within(state, 0, proof.turns - 1)
    state.play(proof.action)
    assert wins_within(state, 0, proof.turns)


@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_a_proof_holds_against_every_defence(game_id):
    endings = (state for seed in range(20) for state in random_game(load(game_id), seed)[-4:-1])
    proofs = ((state, ludoteca.solve(state, iterations=10)) for state in endings)
    short = list(islice(((s, proof) for s, proof in proofs if proof and proof.turns < 3), 4))
    assert short
    assert all(wins_within(state, proof.winner, proof.turns) for state, proof in short)


def test_a_lead_that_is_not_proved_is_never_called_a_win():
    game = load("alquerque")
    judged = analysis.judge(game.new_state("b...b/...../...../wwwww/wwwww w"), iterations=3)
    assert judged.proof is None
    assert 0.9 < judged.value <= 0.97
    assert str(analysis.in_words(game, judged)).startswith("Much better")


def test_throwing_a_win_away_is_a_blunder_and_the_best_move_never_is():
    start = SMALL.new_state()
    names = map(start.action_name, start.legal_actions())
    found = [next(analysis.reviews(start, [name], iterations=3000)) for name in names]
    assert {review.before.proof.winner for review in found} == {0}
    assert {(review.after.value == 1, review.mark) for review in found} == {
        (True, None),
        (False, "blunder"),
    }


@pytest.mark.parametrize("game_id", GAME_IDS[10:])
def test_a_game_with_dice_or_secrets_is_refused(game_id):
    with pytest.raises(LudotecaError, match="Only the board games"):
        ludoteca.solve(load(game_id).new_state())


@pytest.mark.once
def test_analyze_draws_the_graph_and_names_the_better_move():
    record = '[Game "fanorona"] [Options "rules=standard size=3x3"] a1-b2A'
    said = programs.ludoteca("analyze", "-", "--iterations", 3000, typed=record).stdout
    assert "Blunder: a1-b2A. Better was" in said
    report = json.loads(programs.ludoteca("analyze", "-", "--json", typed=record).stdout)
    assert report["actions"][0]["before"]["proof"]["winner"] == 0
    refused = programs.ludoteca("analyze", "-", typed='[Game "crepe"]')
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_lines_are_legal_distinct_best_first_and_repeat_with_fixed_effort(game_id):
    state = next(s for s in random_game(load(game_id), 1)[4:] if len(s.legal_actions()) > 2)
    lines = ludoteca.analyze(state, iterations=20, lines=3)
    assert lines == ludoteca.analyze(state, iterations=20, lines=3)
    assert len({line.actions[0] for line in lines}) == 3
    assert 1 >= lines[0].value >= lines[1].value >= lines[2].value >= -1
    for line in lines:
        played = state.copy()
        for action in line.actions:
            played.play(action)
        assert line.depth >= 1


def test_a_value_is_for_the_seat_to_act_and_each_line_has_its_own_proof():
    start = SMALL.new_state()
    lines = ludoteca.analyze(start, iterations=20_000, lines=9)
    assert (len(lines), lines[0].value, lines[0].proof.action) == (4, 1, lines[0].actions[0])
    assert wins_within(start, 0, lines[0].proof.turns)
    assert lines[-1].value < 1
    while start.player == 0:
        start.play(ludoteca.analyze(start, iterations=5000)[0].actions[0])
    [lost] = ludoteca.analyze(start, iterations=5000)
    assert (lost.value, lost.proof.winner, lost.proof.action) == (-1, 0, None)


def test_a_finished_game_has_no_lines_and_a_wrong_count_is_refused():
    assert ludoteca.analyze(random_game(SMALL, 1)[-1]) == []
    with pytest.raises(LudotecaError, match="lines"):
        ludoteca.analyze(SMALL.new_state(), lines=0)


def test_analyze_takes_a_position():
    asked = ("analyze", "oware", "--position", "3-0-1-1-3-6-4-1-4-3-5-0-8-9-S", "--iterations", 9)
    report = json.loads(programs.ludoteca(*asked, "--lines", 2, "--json").stdout)
    assert [set(line) for line in report["lines"]] == [{"actions", "value", "depth", "proof"}] * 2
    assert " ".join(report["lines"][0]["actions"][:1]) in programs.ludoteca(*asked).stdout
