from itertools import islice
from typing import Annotated, Any

import typer

from ludoteca import lab
from ludoteca.cli import lab_flags as flags
from ludoteca.cli.console import say, say_json, say_table, words
from ludoteca.cli.shared import Json
from ludoteca.core.text import Text, joined
from ludoteca.lab.checks import TITLES, VERDICTS
from ludoteca.lab.generators import Congruential, Generator, System

HELP = Text("Run a generator of random numbers, and test it.")

_SAMPLE = 5000


def command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="GENERATOR",
            help=words(Text("middle-square, lcg, fibonacci, system, randu, minstd or recipes.")),
        ),
    ],
    count: Annotated[
        int, typer.Option("-n", "--count", help=words(Text("How many numbers.")))
    ] = 10,
    seed: flags.Seed = None,
    digits: flags.Digits = None,
    padded: flags.Padded = False,
    m: flags.Modulus = None,
    a: flags.Multiplier = None,
    c: flags.Increment = None,
    table: flags.Table = None,
    seed_from: flags.SeedFrom = None,
    steps: Annotated[
        bool, typer.Option("--steps", help=words(Text("Show the arithmetic of each step.")))
    ] = False,
    report: Annotated[
        bool, typer.Option("--report", help=words(Text("Also give the period, and three tests.")))
    ] = False,
    as_json: Json = False,
) -> None:
    source = flags.chosen_generator(
        name, padded, table, seed_from, seed=seed, digits=digits, m=m, a=a, c=c
    )
    numbers = source.take(count)
    workings = list(islice(source.workings(), count)) if steps and source != System() else None
    if as_json:
        found = {"generator": str(source), "sequence": numbers, "steps": workings}
        say_json({**found, **(_report(source) if report else {})})
        return
    say("\n".join(workings or map(str, numbers)))
    if report:
        _say_report(_report(source))


def _report(source: Generator) -> dict[str, Any]:
    conditions = lab.full_period(source) if isinstance(source, Congruential) else []
    ours, systems = (lab.check_numbers(g.take(_SAMPLE), g.modulus) for g in (source, System()))
    return {
        "period": vars(lab.period(source)),
        "full_period": [vars(condition) for condition in conditions] or None,
        "tests": [vars(check) for check in ours],
        "system_tests": [vars(check) for check in systems],
    }


def _say_report(report: dict[str, Any]) -> None:
    say()
    say(report["period"]["words"])
    if report["full_period"]:
        say(Text("For a full period:"))
    for condition in report["full_period"] or ():
        say(joined([Text("yes") if condition["holds"] else Text("no"), condition["words"]], ": "))
    say()
    say_table(
        [Text("Test"), Text("This generator"), System.title],
        [
            [
                TITLES[pair[0]["name"]],
                *(joined([VERDICTS[c["verdict"]], c["words"]], ". ") for c in pair),
            ]
            for pair in zip(report["tests"], report["system_tests"], strict=True)
        ],
    )
