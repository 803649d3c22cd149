"""Ten Truco players of fixed styles. They read only their view, and nothing is trained on them."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass

import ludoteca
from ludoteca.games.truco.rules.cards import RANKS

ACE, TWO, THREE, MANILHA, ZAP = 7, 8, 9, 11, 14


class Sight:
    """A seat's view, as a rule of thumb takes it."""

    def __init__(self, state: ludoteca.State, luck: float) -> None:
        seat, view = state.player, state.view(state.player)
        self._order = [*RANKS, "X", *reversed(view["manilhas"])]
        self.luck = luck
        """From 0 to 1, drawn anew for each decision."""
        self.cards = sorted(view["hands"][seat], key=self.strength)
        self.trick = len(view["takers"])
        first = view["takers"][0] if self.trick else None
        self.won_first = first is not None and first % 2 == seat % 2
        self.lost_first = first is not None and not self.won_first
        self.lead = view["score"][seat % 2] - view["score"][1 - seat % 2]
        table = view["tricks"][self.trick] if len(view["tricks"]) > self.trick else [None] * 2
        ours, theirs = (max(map(self.strength, table[team::2])) for team in (seat % 2, ~seat % 2))
        self.is_ahead, self.to_beat = ours > theirs, theirs
        # A card that is winning the trick is still part of the hand.
        own = [*map(self.strength, self.cards), *[ours] * self.is_ahead]
        self.best, self.mean = max(own, default=-1), sum(own) / max(len(own), 1)
        self.manilhas = sum(strength >= MANILHA for strength in own)
        self.good = sum(strength >= TWO for strength in own) + self.won_first
        """Its 2s and better, with a first trick that it won."""

    def strength(self, card: str | None) -> int:
        if card in (None, "?"):
            return -1
        return self._order.index(card if card in self._order else str(card)[0])

    def thrifty_card(self, leads_low: bool) -> str:
        """The least that takes the trick, or else the least of all."""
        if self.to_beat < 0 and not self.is_ahead:
            is_free = self.won_first or (leads_low and self.trick == 0)
            return str(self.cards[0 if is_free else -1])
        enough = [card for card in self.cards if self.strength(card) > self.to_beat]
        return str(self.cards[0] if self.is_ahead or not enough else enough[0])


Rule = Callable[[Sight], bool]


@dataclass(frozen=True)
class Style:
    asks: Rule
    accepts: Rule
    asks_more: Rule
    leads_low: bool = False


def _strong(sight: Sight) -> bool:
    return sight.good >= 2 and sight.best >= THREE


def _fair(sight: Sight) -> bool:
    return sight.good >= 2 or sight.best >= THREE


def _great(sight: Sight) -> bool:
    return sight.manilhas + sight.won_first >= 2


STYLES = {
    "timid": Style(_great, _strong, lambda s: s.best == ZAP and _great(s)),
    "wild": Style(lambda s: s.luck < 0.7, lambda s: s.luck < 0.9, lambda s: s.luck < 0.4),
    "stubborn": Style(lambda s: False, lambda s: True, lambda s: False),
    "bluffs-when-ahead": Style(lambda s: s.won_first or _great(s), _fair, _great),
    "bluffs-when-behind": Style(
        lambda s: (s.lost_first and s.luck < 0.7) or (s.trick > 0 and _strong(s)), _fair, _great
    ),
    "manilhas-only": Style(lambda s: s.manilhas > 0, lambda s: s.manilhas > 0, _great),
    "counter": Style(lambda s: s.mean >= TWO, lambda s: s.mean >= ACE - 1, lambda s: s.mean > 10),
    "trapper": Style(lambda s: s.trick == 2 and s.best >= TWO, _fair, _strong, leads_low=True),
    "scorekeeper": Style(
        lambda s: _fair(s) if s.lead < 0 else _great(s),
        lambda s: _strong(s) if s.lead > 0 else s.best >= ACE,
        _great,
    ),
    "opener": Style(lambda s: s.trick == 0 and (_strong(s) or s.luck < 0.2), _fair, _great),
}


def opponent(name: str, seed: int) -> Callable[[ludoteca.State], str]:
    style, rng = STYLES[name], random.Random(seed)

    def choose(state: ludoteca.State) -> str:
        legal = [state.action_name(action) for action in state.legal_actions()]
        if legal[0].startswith("blind"):
            return legal[0]
        sight = Sight(state, rng.random())
        if "accept" in legal:
            if "raise" in legal and style.asks_more(sight):
                return "raise"
            return "accept" if style.accepts(sight) or _cannot_run(state) else "fold"
        if "raise" in legal and style.asks(sight):
            return "raise"
        return sight.thrifty_card(style.leads_low)

    return choose


def _cannot_run(state: ludoteca.State) -> bool:
    """Even a simple player does not give away the match."""
    after = state.copy()
    after.play("fold")
    return after.player == ludoteca.OVER
