"""The features of a position of Ultimate: each region, the one to be played, and the lines."""

from __future__ import annotations

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.evaluation.patterns import Patterns
from ludoteca.games.ultimate.ai.rollout import COMPLETERS, winning_cell
from ludoteca.games.ultimate.rules import ALL_NINE, ANYWHERE, LINES, UltimateState, nth, size
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, zeros

_LINES: Final = vec[i64](LINES)
_BOTH: Final[i64] = ALL_NINE | ALL_NINE << 9
"""The code of a drawn region. A won one is all its winner's."""
_TARGET: Final[i64] = 9
_OWN_LINES: Final[i64] = 10
_FREE_CHOICE: Final[i64] = 9
_WINS_NOW: Final[i64] = 10

# Where each kind of feature begins.
_STANDINGS: Final[i64] = 0
_CELLS: Final[i64] = _STANDINGS + 9 * 52
_SENT: Final[i64] = _CELLS + 81 * 5
_SENDS: Final[i64] = _SENT + 11
_REGION_LINES: Final[i64] = _SENDS + 81 * 4
_TOTALS: Final[i64] = _REGION_LINES + 2 * 8 * 8
_FEATURES: Final[i64] = _TOTALS + 2 * 19


def _images() -> list[list[int]]:
    """Where each of nine places goes, under each symmetry of the square."""
    places, found = list(range(9)), []
    for _ in range(4):
        found += [places, [place // 3 * 3 + 2 - place % 3 for place in places]]
        places = [place % 3 * 3 + 2 - place // 3 for place in places]
    return found


_IMAGES: Final = vec[i64]([place for image in _images() for place in image])


def _mirrored(both: i64, symmetry: i64) -> i64:
    image: i64 = 0
    for place in range(i64(9)):
        image |= (both >> place & 0x201) << _IMAGES[9 * symmetry + place]
    return image


def _seen_by(mover: i64, both: i64) -> i64:
    return both >> 9 | (both & ALL_NINE) << 9 if mover else both


def _prospects(marks: i64, blocked: i64) -> i64:
    """From 0, where no line is left, to 6, where either of two cells would make one."""
    completers = COMPLETERS[marks] & ~blocked
    if completers:
        return 4 + min(size(completers), i64(2))
    begun: i64 = 0
    is_open = False
    for line in _LINES:
        if not line & blocked:
            is_open = True
            begun += 1 if line & marks else 0
    return 1 + min(begun, i64(3)) if is_open else i64(0)


@final
class UltimatePatterns(Patterns):
    def __init__(self) -> None:
        super().__init__(12, _FEATURES, 8)

    def read(self, state: State, codes: vec[i64]) -> None:
        board = cast(UltimateState, state)
        won = _seen_by(board.mover, board.won)
        own, enemy = won & ALL_NINE, won >> 9
        for region in range(i64(9)):
            if not board.closed >> region & 1:
                codes[region] = _seen_by(board.mover, board.marks[region])
            else:
                winners = won >> region & 0x201
                codes[region] = winners * ALL_NINE if winners else _BOTH
        if winning_cell(board) >= 0:
            codes[_TARGET] = _WINS_NOW << 18
        elif board.sent_to == ANYWHERE:
            codes[_TARGET] = _FREE_CHOICE << 18
        else:
            codes[_TARGET] = board.sent_to << 18 | codes[board.sent_to]
        codes[_OWN_LINES] = own | (board.closed & ~own) << 9
        codes[_OWN_LINES + 1] = enemy | (board.closed & ~enemy) << 9

    def list_features(self, slot: i64, code: i64, features: Actions) -> None:
        own, enemy = code & ALL_NINE, code >> 9 & ALL_NINE
        if slot < _TARGET:
            self._list_region(slot, own, enemy, features)
        elif slot == _TARGET:
            self._list_target(code >> 18, own, enemy, features)
        else:
            self._list_lines(slot - _OWN_LINES, own, enemy, features)

    def _list_region(self, region: i64, own: i64, enemy: i64, features: Actions) -> None:
        if own | enemy == ALL_NINE:
            features.add(_STANDINGS + 52 * region + 48 + (own & 1) + 2 * (enemy & 1))
            return
        features.add(_STANDINGS + 52 * region + 7 * _prospects(own, enemy) + _prospects(enemy, own))
        for cell in range(i64(9)):
            first = _CELLS + 5 * (9 * region + cell)
            threats = (COMPLETERS[own] >> cell & 1) + 2 * (COMPLETERS[enemy] >> cell & 1)
            if (own | enemy) & bit(cell):
                features.add(first + (enemy >> cell & 1))
            elif threats:
                features.add(first + 1 + threats)

    def _list_target(self, region: i64, own: i64, enemy: i64, features: Actions) -> None:
        features.add(_SENT + region)
        free = ALL_NINE & ~(own | enemy) if region < _FREE_CHOICE else i64(0)
        for index in range(size(free)):
            cell = nth(free, index)
            threats = (COMPLETERS[own] >> cell & 1) + 2 * (COMPLETERS[enemy] >> cell & 1)
            features.add(_SENDS + 4 * (9 * region + cell) + threats)

    def _list_lines(self, side: i64, won: i64, blocked: i64, features: Actions) -> None:
        open_lines: i64 = 0
        for index in range(i64(8)):
            line = _LINES[index]
            if not line & blocked:
                held: i64 = 0
                for place in range(i64(3)):
                    held = 2 * held + (won >> nth(line, place) & 1)
                features.add(_REGION_LINES + 64 * side + 8 * index + held)
                open_lines += 1
        features.add(_TOTALS + 19 * side + open_lines)
        features.add(_TOTALS + 19 * side + 9 + size(won))

    def mirror(self, state: State, symmetry: i64) -> None:
        board, marks = cast(UltimateState, state), zeros(9)
        for region in range(i64(9)):
            marks[_IMAGES[9 * symmetry + region]] = _mirrored(board.marks[region], symmetry)
        for region in range(i64(9)):
            board.marks[region] = marks[region]
        board.won, board.closed = _mirrored(board.won, symmetry), _mirrored(board.closed, symmetry)
        if board.sent_to != ANYWHERE:
            board.sent_to = _IMAGES[9 * symmetry + board.sent_to]
