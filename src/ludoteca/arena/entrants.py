"""A bot's name in a tournament, which may end in settings of its own: `hard:seconds=0.1`."""

from __future__ import annotations

import re
from typing import NamedTuple

from ludoteca.bots import LEVELS
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted


class Entrant(NamedTuple):
    name: str
    seconds: float | None
    iterations: int | None


def entrant(written: str, seconds: float | None, iterations: int | None) -> Entrant:
    """Its own settings take the place of both of the tournament's."""
    name, _, settings = written.rpartition(":")
    # In `module:name` the name has no "=", and a command has more to it than settings.
    if not (re.match(r"\w+=", settings) and (name in LEVELS or ":" in name)):
        return Entrant(written, seconds, iterations)
    given = dict(each.strip().partition("=")[::2] for each in settings.split(","))
    try:
        own_seconds, own_iterations = given.pop("seconds", None), given.pop("iterations", None)
        if not given:
            return Entrant(
                name,
                None if own_seconds is None else float(own_seconds),
                None if own_iterations is None else int(own_iterations),
            )
    except ValueError:
        pass
    text = Text(
        "A bot's settings are like seconds=0.1,iterations=500, not {given}.", given=quoted(settings)
    )
    raise LudotecaError("bad_budget", text)
