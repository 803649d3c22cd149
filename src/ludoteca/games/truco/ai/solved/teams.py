"""A situation with four or six seats. One table serves all scores, so the key has a rough one."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.games.truco.ai.solved.prizes import Prizes
from ludoteca.games.truco.ai.solved.situations import COARSE, FINE, PLAYING, ROUGH, Situations
from ludoteca.games.truco.rules.cards import TWO
from ludoteca.games.truco.rules.hand import TIED
from ludoteca.primitives.bits import bit

_FORCE: Final = vec[i64]([0, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 5, 5, 6])
"""By grade. Among so many cards, those below an ace seldom take a trick."""
_NO_SIGNAL: Final[i64] = 0
_SPENT: Final[i64] = 1
_NOTHING: Final[i64] = 2


@final
class Teams(Situations):
    def key(self, seat: i64, kind: i64, cards: i64, prizes: Prizes) -> i64:
        hand, stake, team, out = self.hand, self.stake, seat & 1, self.out_of_play()
        key = min(stake.level, 1 if kind == PLAYING else 2) << 2 | kind
        key = key << 4
        if kind == PLAYING:
            key |= i64(stake.level > 0 and stake.asker & 1 == team)
        else:
            key |= min(prizes.raises_to_match(team, stake.level), 2) << 2
            key |= min(prizes.raises_to_match(1 - team, stake.level), 2)
        key = (key << 2 | hand.trick) << 2
        if hand.trick:
            key |= _side(hand.takers[0], team)
        key = (key << 3 | hand.place_of(hand.turn)) << 1 | i64(hand.has_played(seat))
        key = key << 2 | _side(hand.best_seat, team)
        key = key << 3 | _FORCE[self.worth(hand.best, out)]
        key = key << 4 | self._help(seat, out)
        high, second = self.worth(cards & 15, out), self.worth(cards >> 4 & 15, out)
        key = key << 4 | (FINE[high] if kind == PLAYING else _FORCE[high])
        key = key << 3 | (ROUGH[second] if kind == PLAYING else COARSE[second])
        reach: i64 = 0
        if hand.best and not hand.has_played(seat):
            reach = self.reach(cards) if kind == PLAYING else min(self.reach(cards), 2)
        return key << 3 | reach

    def _help(self, seat: i64, out: i64) -> i64:
        """The best that partners have signalled and still hold, and whether it can come now."""
        hand, found = self.hand, i64(0)
        for partner in range(seat & 1, hand.seats, 2):
            if partner != seat and (signal := self._signal_of(partner, out)):
                found = max(found, signal << 1 | i64(not hand.has_played(partner)))
        return found if found >> 1 > _NOTHING else found & ~1

    def _signal_of(self, partner: i64, out: i64) -> i64:
        strength, laid = self.signals[partner], i64(0)
        if strength < TWO:
            return _NOTHING if strength else _NO_SIGNAL
        for trick in range(self.hand.trick + i64(self.hand.has_played(partner))):
            laid |= bit(self.shown[3 * partner + trick])
        return _SPENT if laid & bit(strength) else max(_FORCE[self.worth(strength, out)], 4) - 1


def _side(taker: i64, team: i64) -> i64:
    if taker == TIED:
        return 0
    return 1 + (taker & 1 ^ team)
