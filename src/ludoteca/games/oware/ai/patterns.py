"""The features of an Oware position: each pit, each two pits side by side, and the stores."""

from __future__ import annotations

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.evaluation.patterns import Patterns
from ludoteca.games.oware.rules import HALF, OwareState, seeds_in
from ludoteca.primitives.actions import Actions

_THREE_PITS: Final[i64] = 0xFFFFFF
_COUNTS: Final[i64] = 32
_COUNTS_IN_A_PAIR: Final[i64] = 8
_PAIR_COUNTS: Final[i64] = _COUNTS_IN_A_PAIR * _COUNTS_IN_A_PAIR
_PAIRS: Final[i64] = 12 * _COUNTS
_STORES: Final[i64] = _PAIRS + 8 * _PAIR_COUNTS


@final
class OwarePatterns(Patterns):
    def __init__(self) -> None:
        super().__init__(5, _STORES + 4 * (HALF + 1))

    def read(self, state: State, codes: vec[i64]) -> None:
        board = cast(OwareState, state)
        codes[0], codes[1] = board.near & _THREE_PITS, board.near >> 24
        codes[2], codes[3] = board.far & _THREE_PITS, board.far >> 24
        codes[4] = board.near_store | board.far_store << 8

    def list_features(self, slot: i64, code: i64, features: Actions) -> None:
        if slot == 4:
            near, far = seeds_in(code, 0), seeds_in(code, 1)
            features.add(_STORES + near)
            features.add(_STORES + HALF + 1 + far)
            features.add(_STORES + 3 * (HALF + 1) + near - far)
            return
        pair: i64 = 0
        for pit in range(i64(3)):
            seeds = seeds_in(code, pit)
            features.add((3 * slot + pit) * _COUNTS + min(seeds, _COUNTS - 1))
            pair = pair % _COUNTS_IN_A_PAIR * _COUNTS_IN_A_PAIR + min(seeds, _COUNTS_IN_A_PAIR - 1)
            if pit:
                features.add(_PAIRS + (2 * slot + pit - 1) * _PAIR_COUNTS + pair)
