"""Exact odds for the dice games, derived from the rules that settle their bets."""

from ludoteca.games.dice.odds.calculator import chances
from ludoteca.games.dice.odds.simulation import simulate
from ludoteca.games.dice.odds.tables import figures

__all__ = ["chances", "figures", "simulate"]
