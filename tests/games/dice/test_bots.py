import pytest

import ludoteca
from ludoteca.engine.heuristics import Cue
from tests.games.dice.tables import seen, table

LEVELS = ("easy", "medium", "hard")
POINT = "stake 10, cover 10, 4-2"


def amount(level, state, seed=1):
    return int(state.action_name(ludoteca.bot(level, seed).choose(state)).split()[1])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["crepe", "civis", "barbudi"])
def test_every_bot_banks_and_joins_the_main_bets(game, level):
    state, player, names = table(game, chips=30), ludoteca.bot(level, seed=2), set()
    while state.player != ludoteca.OVER:
        names.add(name := state.action_name(player.choose(state)))
        state.play(name)
    assert "roll" in names
    assert not names & {"decline", "cover 0", "stake 0"}


def test_hard_stakes_little_when_the_odds_are_against_it():
    assert amount("hard", table("crepe")) == amount("hard", table("civis", "limit 100")) == 2
    assert amount("hard", table("civis")) == amount("hard", table("crepe", "stake 100")) == 20


def test_easy_bets_by_whim():
    assert len({amount("easy", table("crepe"), seed) for seed in range(20)}) > 8


@pytest.mark.parametrize(
    ("offer", "takes"),
    [
        ("ponto 5:6", True),
        ("ponto 5:5", True),
        ("ponto 5:7", False),
        ("cheio 5:5", True),
        ("furo 5:5", False),
        ("next 7 1:5", True),
        ("next 7 1:6", False),
        ("free anything 50:1", False),
    ],
)
def test_hard_takes_a_side_bet_only_at_fair_odds_or_better(offer, takes):
    state = table("crepe", f"{POINT if 'ponto' in offer else ''}, @1 offer {offer}")
    assert (ludoteca.bot("hard").interject(state, Cue(2, people=(1,))) == "take 1") == takes


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["crepe", "barbudi"])
def test_bots_offer_bets_to_people_and_come_to_rest(game, level):
    state, player = table(game, players=5, chips=500, rounds=15), ludoteca.bot(level, seed=3)
    while state.player != ludoteca.OVER:
        for cue in [Cue(seat, people=(4,)) for seat in range(4)] * (state.player >= 0):
            if act := player.interject(state, cue):
                state.act(cue.seat, act)
                assert player.interject(state, cue) is None
        assert all(bet["taker"] is None for bet in seen(state, "bets"))
        offers = [(bet["kind"], *bet["details"]) for bet in seen(state, "bets")]
        assert len(set(offers)) == len(offers)
        state.play(player.choose(state))
    assert any(entry["event"] == "offer" for entry in state.log(None))
