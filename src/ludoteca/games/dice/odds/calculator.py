"""The chances of any bet that can be written down."""

from __future__ import annotations

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted
from ludoteca.games.dice.chances import Chances, chances_of
from ludoteca.games.dice.terms import HEAVY_DOUBLES, Terms, event_named, read_terms
from ludoteca.games.dice.wagers import POINTS

_LONGEST_BET = 400

NAMED_BETS = {
    "crepe": [
        Terms("cheio"),
        Terms("furo"),
        *(Terms("ponto", (str(point),)) for point in POINTS),
        *(Terms("barra", (double,)) for double in HEAVY_DOUBLES),
        Terms("vale"),
    ],
    "civis": [Terms("banker"), Terms("bettor")],
    "barbudi": [Terms("shooter"), Terms("banker")],
}
"""Each game's own, the main bet first. Any game also answers for `next` and `race`."""


def require_dice(game_id: str) -> None:
    if game_id not in NAMED_BETS:
        raise LudotecaError(
            "no_odds",
            Text(
                "{game} is not a dice game. The dice games: {valid}.",
                game=quoted(game_id),
                valid=", ".join(NAMED_BETS),
            ),
        )


def _read_loosely(typed: str) -> Terms | None:
    """`7 or 11` and `6 before 7` are plain enough without the bet's name."""
    readings = (read_terms(f"{kind} {typed}", unions=True) for kind in ("", "next", "race"))
    return next(filter(None, readings), None)


def read_bet(game_id: str, typed: str) -> Terms:
    require_dice(game_id)
    terms = _read_loosely(typed) if len(typed) <= _LONGEST_BET else None
    if terms is None or not (terms.kind in ("next", "race") or terms in NAMED_BETS[game_id]):
        raise LudotecaError(
            "unknown_bet",
            Text(
                "There is no bet {given}. The bets: {valid}, next EVENT, and race EVENT before "
                "EVENT. An event is like: total 7, 6-5, double, odd, even, face 3, faces 3 4.",
                given=quoted(typed),
                valid=", ".join(bet.name for bet in NAMED_BETS[game_id]),
            ),
        )
    if terms.kind == "race":
        first, second = map(event_named, terms.details)
        if first <= second or second <= first:
            raise LudotecaError("one_sided_race", Text("One side of that race cannot win."))
    return terms


def chances(game_id: str, bet: str) -> Chances:
    """For a bet written as in an offer, such as `ponto 6` or `race double before 7`."""
    return chances_of(read_bet(game_id, bet).wager(game_id))
