"""A situation mano a mano. Each score has its own table, so the key leaves the score out."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ludoteca.games.truco.ai.solved.prizes import Prizes
from ludoteca.games.truco.ai.solved.situations import (
    ANSWERING,
    COARSE,
    EXACT,
    FINE,
    IGNORED,
    PLAYING,
    ROUGH,
    UNBEATABLE,
    Situations,
)
from ludoteca.games.truco.rules.hand import TIED
from ludoteca.primitives.bits import bit

_LAST_STAGE: Final[i64] = 5


@final
class _Detail:
    """How finely each kind of card is told apart."""

    def __init__(self, is_usual: bool) -> None:
        self.own: Final = EXACT if is_usual else FINE
        self.seen: Final = EXACT if is_usual else ROUGH
        self.weakest: Final = FINE if is_usual else ROUGH
        self.spare: Final = ROUGH if is_usual else COARSE
        self.lost_first: Final = COARSE if is_usual else IGNORED
        self.lost_second: Final = ROUGH if is_usual else IGNORED


_USUAL: Final = _Detail(True)
_AT_HIGH_STAKES: Final = _Detail(False)
"""These come too seldom to be learned in full detail."""


@final
class TwoSeats(Situations):
    def key(self, seat: i64, kind: i64, cards: i64, prizes: Prizes) -> i64:
        """From the top: 13 bits of betting, 12 of one's cards, 3 of their reach, 13 of the past."""
        hand, stake, stage = self.hand, self.stake, self.stage()
        level = min(stake.level, 1) if kind == PLAYING else stake.level
        key = ((level << 2 | kind) << 3 | stage) << 1 | i64(seat == hand.turn)
        key = (key << 1 | i64(stake.asker == seat)) << 3
        if stage == _LAST_STAGE and seat == hand.turn:
            wins = cards > hand.best or (cards == hand.best and hand.takers[0] != hand.leader)
            if wins or kind == ANSWERING:
                return key << 28 | (1 + i64(wins)) << 16
        if level and kind != PLAYING:
            key |= self.asked_at
        out, reach = self.out_of_play(), i64(0)
        if stage & 1 and seat != hand.turn:
            held = bit(cards & 15) | bit(cards >> 4 & 15)
            reach = i64(self.worth(hand.best, out | held) == UNBEATABLE)
        elif stage & 1 and stage != _LAST_STAGE and not (stage == 3 and self._is_beaten(cards)):
            reach = self.reach(cards)
        detail = _USUAL if level < 2 else _AT_HIGH_STAKES
        own, past = self._own(seat, cards, out, detail), self._past(seat, out, detail)
        if hand.trick and kind != PLAYING:
            # The seats have different scores. In the first trick, the stage tells them apart.
            own |= seat << 11
        return key << 28 | own << 16 | reach << 13 | past

    def _is_beaten(self, cards: i64) -> bool:
        """In the second trick, where a tie is as bad for the seat that lost the first."""
        high, hand = cards & 15, self.hand
        return high < hand.best or (high == hand.best and hand.takers[0] != TIED)

    def _own(self, seat: i64, cards: i64, out: i64, detail: _Detail) -> i64:
        hand, stage, own = self.hand, self.stage(), detail.own
        high, second = self.worth(cards & 15, out), self.worth(cards >> 4 & 15, out)
        if cards >> 8:
            return own[high] << 8 | own[second] << 4 | detail.weakest[self.grade[cards >> 8]]
        if stage <= 2:
            return own[high] << 4 | own[second]
        if stage == _LAST_STAGE:
            return own[self.worth(hand.best, out)]
        if stage == 4 or seat != hand.turn:
            return high
        if self._is_beaten(cards):
            return 0
        if cards >> 4 > hand.best:
            return high << 4 | detail.spare[second]
        kept = self.worth(cards >> 4, out | bit(cards & 15) | bit(hand.best))
        return kept << 4 | detail.spare[high]

    def _past(self, seat: i64, out: i64, detail: _Detail) -> i64:
        hand, stage, grade, shown = self.hand, self.stage(), self.grade, self.shown
        if hand.trick == 0:
            return detail.seen[grade[hand.best]]
        taker = max(hand.takers[0], 0)
        theirs, others = 3 * taker, 3 - 3 * taker
        past = i64(hand.takers[0] == TIED) << 1 | i64(seat == taker)
        past = past << 4 | detail.seen[grade[shown[theirs]]]
        if hand.trick == 1:
            past = past << 2 | detail.lost_first[grade[shown[others]]]
            return past << 4 | detail.own[self.worth(hand.best, out)]
        past = (past << 4 | detail.seen[grade[shown[theirs + 1]]]) << 3
        return past | detail.lost_second[grade[shown[others + 1]]] if stage == 4 else past
