"""Plays a bet a great many times, by the same rule that settles it at a table."""

from __future__ import annotations

import random
from dataclasses import dataclass
from itertools import accumulate
from operator import getitem, itemgetter
from typing import Any

from ludoteca.core.errors import LudotecaError
from ludoteca.core.options import Number, whole_number
from ludoteca.core.text import Text, quoted
from ludoteca.games.dice.chances import stages
from ludoteca.games.dice.odds.calculator import read_bet
from ludoteca.games.dice.throws import FALLS
from ludoteca.games.dice.wagers import Result, Wager

MOST_ROUNDS = 10_000_000
PATHS, PATH_LENGTH = 10, 1000

_ROUNDS = Number("rounds", 1, Text("Rounds"), 1, MOST_ROUNDS)
_CHIPS = Number("chips", 1, Text("Chips for each player"), 1, 1_000_000)

_UNDECIDED = 3
_CODES = {Result.WON: 0, Result.LOST: 1, Result.RETURNED: 2}
_FAIR_BYTES = 256 - 256 % len(FALLS)
_BYTE_TO_FALL = bytes(byte % len(FALLS) for byte in range(256))
_BATCH = 1 << 16
_POINTS_IN_A_DECADE = 24


@dataclass(frozen=True)
class Simulation:
    rounds: int
    wins: int
    losses: int
    frequency: list[tuple[int, float]]
    """The share won so far, after more and more rounds."""
    bankrolls: list[list[int]]
    """The chips of several players after each round, until they cannot stake."""


def _checked_stake(stake: object) -> int:
    chips = whole_number(stake)
    if chips is None or not 1 <= chips <= 10_000:
        rule = Text("A stake must be from 1 to 10,000 chips, not {value}.", value=quoted(stake))
        raise LudotecaError("bad_option", rule)
    return chips


def _machine(wager: Wager) -> list[Any]:
    """A row lists the row that each fall leads to, and then its own result's code.

    A result's row leads on as the first does, so that one round follows another.
    """
    rows: dict[Wager | Result, list[Any]] = {stage: [] for stage in (*stages(wager), *Result)}
    for stage, row in rows.items():
        leaving = stage if isinstance(stage, Wager) else wager
        row += [rows[leaving.after(fall)] for fall in FALLS]
        row.append(_CODES[stage] if isinstance(stage, Result) else _UNDECIDED)
    return rows[wager]


def _results(wager: Wager, rounds: int, source: random.Random) -> bytes:
    row, results = _machine(wager), bytearray()
    while len(results) < rounds:
        falls = source.randbytes(_BATCH).translate(_BYTE_TO_FALL, bytes(range(_FAIR_BYTES, 256)))
        visited: list[Any] = list(accumulate(falls, getitem, initial=row))
        row = visited[-1]
        results += bytes(map(itemgetter(-1), visited[1:])).replace(bytes([_UNDECIDED]), b"")
    return bytes(results[:rounds])


def _frequency(results: bytes) -> list[tuple[int, float]]:
    steps = range(_POINTS_IN_A_DECADE * len(str(len(results))))
    marks = {min(round(10 ** (step / _POINTS_IN_A_DECADE)), len(results)) for step in steps}
    ends = sorted({*marks, len(results)})
    won = (results.count(0, start, end) for start, end in zip([0, *ends], ends, strict=False))
    return [(end, wins / end) for end, wins in zip(ends, accumulate(won), strict=True)]


def _bankroll(results: bytes, chips: int, mine: int, theirs: int) -> list[int]:
    path = [chips]
    for result in results:
        if path[-1] < mine:
            break
        path.append(path[-1] + (theirs, -mine, 0)[result])
    return path


def simulate(
    game_id: str,
    bet: str,
    rounds: int = 1_000_000,
    seed: int | None = None,
    stakes: tuple[int, int] = (5, 5),
    chips: int = 100,
) -> Simulation:
    """`stakes` are the proposer's and the taker's. They matter only to the bankrolls."""
    wager, count = read_bet(game_id, bet).wager(game_id), int(_ROUNDS.check(rounds))
    mine, theirs = map(_checked_stake, stakes)
    start = int(_CHIPS.check(chips))
    results = _results(wager, count, random.Random(seed))
    firsts = range(0, min(count, PATHS * PATH_LENGTH), PATH_LENGTH)
    paths = [_bankroll(results[at : at + PATH_LENGTH], start, mine, theirs) for at in firsts]
    return Simulation(count, results.count(0), results.count(1), _frequency(results), paths)
