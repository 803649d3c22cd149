"""The bots' generator: one seed gives one sequence, in both builds and in every version."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ludoteca.primitives.bits import mix

# A multiplier for modulus 2**63, from L'Ecuyer's tables of good congruential generators (1999).
_MULTIPLIER: Final[i64] = 3512401965023503517
_LOW_63: Final[i64] = (1 << 63) - 1
_ROLL_BITS: Final[i64] = 31


def scaled(roll: i64, bound: i64) -> i64:
    """The number below `bound` that a roll stands for."""
    return (roll * bound) >> _ROLL_BITS


@final
class Rng:
    def __init__(self, seed: int) -> None:
        state = mix(0, 1 if seed < 0 else 2)
        rest = abs(seed)
        while rest:
            state = mix(mix(state, rest & 0xFFFFFFFF), 1)
            rest >>= 32
        self.state: i64 = mix(state, 1)

    def roll(self) -> i64:
        """A number from 0 to 2**31 - 1."""
        self.state = (self.state * _MULTIPLIER + 1) & _LOW_63
        return self.state >> 32

    def below(self, bound: i64) -> i64:
        return scaled(self.roll(), bound)

    def __reduce__(self) -> tuple[object, ...]:
        return _resume, (self.state,)


def _resume(state: int) -> Rng:
    rng = Rng(0)
    rng.state = state
    return rng
