"""Fits Porradaria's weights and writes its `ai/fitted.py`. One seed gives one set of weights."""

from __future__ import annotations

import argparse
from pathlib import Path

from tools.fitting import porradaria
from tools.fitting.climbing import Values, climb

FITTED = Path(__file__).parents[2] / "src/ludoteca/games/porradaria/ai/fitted.py"


def source(command: str, values: Values) -> str:
    lines = [
        f'"""Written by `{command}`. Do not edit."""',
        "",
        "from typing import Final",
        "",
        "from ludoteca.games.porradaria.ai.weights import Weights",
        "",
        "FITTED: Final = Weights(",
        *(f"    {name}={round(float(value), 3)}," for name, value in values.items()),
        ")",
    ]
    return "\n".join([*lines, ""])


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.fitting", description=__doc__)
    parser.add_argument("--contests", type=int, default=100_000, help="pairs of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=FITTED)
    asked = parser.parse_args(arguments)
    values = climb(porradaria.KNOBS, porradaria.contest, asked.contests, asked.seed)
    command = f"{parser.prog} --contests {asked.contests} --seed {asked.seed}"
    asked.out.write_text(source(command, values), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
