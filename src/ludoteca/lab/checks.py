"""Three statistical tests of a run of numbers, each with what it means in plain words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ludoteca.core.text import Text, percent
from ludoteca.lab.inputs import refusal

FEWEST_NUMBERS = 500
BINS, SERIAL_BINS = 20, 6
_FAILS, _DOUBTFUL = 0.001, 0.01

TITLES = {"chi-square": Text("Chi-square"), "serial": Text("Serial"), "runs": Text("Runs")}
QUESTIONS = {
    "chi-square": Text("Do low, middling and high numbers all come about equally often?"),
    "serial": Text("Is a number any clue to the next? Every kind of pair should be as common."),
    "runs": Text("Does it cross between the upper and the lower half as often as a coin would?"),
}
VERDICTS = {"pass": Text("Passes"), "doubtful": Text("Doubtful"), "fail": Text("Fails")}


@dataclass(frozen=True)
class Check:
    name: str
    statistic: float
    p: float
    """How often true randomness would be at least this uneven."""
    verdict: str
    words: Text


def judged(name: str, statistic: float, p: float, can_be_too_even: bool = True) -> Check:
    too_even = can_be_too_even and p > 0.5
    rarity = 1 - p if too_even else p
    verdict = "fail" if rarity < _FAILS else "doubtful" if rarity < _DOUBTFUL else "pass"
    chance = Text("under {share}", share=percent(_FAILS)) if rarity < _FAILS else percent(rarity)
    if verdict == "pass":
        words = Text("Chance alone strays this far {share} of the time.", share=percent(p, 0))
    elif too_even:
        words = Text("Too even to be luck: chance is this tidy {share} of the time.", share=chance)
    else:
        words = Text(
            "Too uneven to be luck: chance strays this far {share} of the time.", share=chance
        )
    return Check(name, statistic, p, verdict, words)


def chi_square_tail(statistic: float, freedom: int) -> float:
    from mpmath import gammainc  # It takes a while to load.

    return float(gammainc(freedom / 2, statistic / 2, regularized=True)) if freedom else 0.0


def _shares(modulus: int, bins: int) -> list[float]:
    """The bins are unequal unless their number divides the modulus."""
    edges = [-(-edge * modulus // bins) for edge in range(bins + 1)]
    return [(high - low) / modulus for low, high in pairwise(edges)]


def histogram(numbers: Sequence[int], modulus: int) -> list[tuple[int, float]]:
    """For each bin, how many fell in it and how many should."""
    bins = min(BINS, modulus)
    counts = Counter(number * bins // modulus for number in numbers)
    return [(counts[at], share * len(numbers)) for at, share in enumerate(_shares(modulus, bins))]


def _fit(name: str, cells: Sequence[tuple[int, float]]) -> Check:
    statistic = sum((seen - expected) ** 2 / expected for seen, expected in cells)
    return judged(name, statistic, chi_square_tail(statistic, len(cells) - 1))


def _serial(numbers: Sequence[int], modulus: int) -> Check:
    """The pairs do not overlap, so that they are independent."""
    bins = min(SERIAL_BINS, modulus)
    binned = [number * bins // modulus for number in numbers]
    pairs, shares = Counter(zip(binned[::2], binned[1::2], strict=False)), _shares(modulus, bins)
    cells = [
        (pairs[one, other], shares[one] * shares[other] * pairs.total())
        for one in range(bins)
        for other in range(bins)
    ]
    return _fit("serial", cells)


def _runs(numbers: Sequence[int], modulus: int) -> Check:
    """Wald and Wolfowitz's."""
    halves = [2 * number >= modulus for number in numbers]
    runs, size, high = len(list(groupby(halves))), len(halves), sum(halves)
    mean = 1 + 2 * high * (size - high) / size
    variance = (mean - 1) * (mean - 2) / (size - 1)
    p = math.erfc(abs(runs - mean) / math.sqrt(2 * variance)) if variance > 0 else 0.0
    return judged("runs", runs, p, can_be_too_even=False)


def check_numbers(numbers: Sequence[int], modulus: int) -> list[Check]:
    if len(numbers) < FEWEST_NUMBERS or not 0 <= min(numbers) <= max(numbers) < modulus:
        raise refusal(Text("The tests need 500 numbers or more, each from 0 to below the modulus."))
    uniformity = _fit("chi-square", histogram(numbers, modulus))
    return [uniformity, _serial(numbers, modulus), _runs(numbers, modulus)]
