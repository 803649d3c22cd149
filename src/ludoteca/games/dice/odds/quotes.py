"""A bet's chances, as the calculator and the form for side bets show them."""

from __future__ import annotations

from ludoteca.games.dice import words
from ludoteca.games.dice.odds import calculator
from ludoteca.games.dice.odds.calculator import read_bet
from ludoteca.games.dice.terms import event_named


def quote(game_id: str, bet: str) -> dict[str, object]:
    terms, chances = read_bet(game_id, bet), calculator.chances(game_id, bet)
    events = terms.details if terms.kind in ("next", "race") else ()
    return {
        **{name: float(exact) for name, exact in chances._asdict().items()},
        "exact": [str(exact) for exact in chances],
        "name": words.bet_in_words(terms),
        "fair": chances.fair_stakes,
        "words": words.chances_in_words(chances),
        "throws": [[throw.name for throw in sorted(event_named(name))] for name in events],
    }
