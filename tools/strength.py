"""Measures the levels against each other and against OpenSpiel, with the arena."""

from __future__ import annotations

import argparse
from pathlib import Path

import ludoteca
from ludoteca import arena
from ludoteca.arena.tournament import Report

RIVAL = f"{Path(__file__).with_name('openspiel_rival.py')}:Rival"
PAIRS = ("hard:openspiel", *(f"level{number + 1}:level{number}" for number in range(1, 8)))
SHARED = {"oware": "abapa", "ultimate": None}
WINNING_LEAD = 3


def wins_let_slip(report: Report, level: str) -> int:
    """The draws by the quiet limit in which it was some pieces ahead."""
    slips = 0
    for result in report.results:
        if (result.reason, result.score) == ("quiet_limit", 0.5):
            [record] = ludoteca.read_records(result.record)
            left, seat = record.state().view(None)["left"], int(record.tags["Seat1"] == level)
            slips += left[seat] - left[1 - seat] >= WINNING_LEAD
    return slips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=ludoteca.game_ids()[:10])
    parser.add_argument("--pairs", nargs="+", default=PAIRS)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--out", type=Path, help="a folder to keep the runs in, and resume from")
    asked = parser.parse_args()
    for pair in asked.pairs:
        level, other = pair.split(":")
        is_rival = other == "openspiel"
        for name in (name for name in asked.games if name in SHARED or not is_rival):
            game = ludoteca.load(name, SHARED[name] if is_rival else None)
            out = asked.out and asked.out / f"{name}-{level}-{other}"
            report = arena.run(game, [level, RIVAL if is_rival else other], asked.count, out=out)
            [line] = report.pairings
            print(
                f"{name:11}{pair:15}{line.score:6.1%} +{line.wins} ={line.draws} -{line.losses}",
                f"slips {wins_let_slip(report, level)}",
                f"forfeits {sum(bool(result.detail) for result in report.results)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
