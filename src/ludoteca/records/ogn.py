"""Writes OGN, the Oware record of Joan Sala's Aualé. The ordinary reader reads it."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.text import Text
from ludoteca.records.record import Record, perform

OPENING_COMMENT = "OpeningComment"
"""The tag for a comment before the first move, where Aualé's reader takes none."""

_ROSTER = ("Event", "Site", "Date", "Round", "South", "North")
_PLAYERS = {"Seat0": "South", "Seat1": "North"}


def fits_ogn(game: Game) -> bool:
    return game.id == "oware" and game.options == game.presets["abapa"].options


def ogn_parts(record: Record) -> tuple[dict[str, str], list[str]]:
    """The tags, and the lines of moves."""
    if not fits_ogn(record.game):
        raise LudotecaError("not_ogn", Text("OGN holds only Oware under the abapa rules."))
    state = record.state()
    result = "{}-{}".format(*state.view(None)["scores"]) if state.outcome() else "*"
    others: dict[str, str] = {}
    notes = {OPENING_COMMENT: record.comments[0]} if record.comments.get(0) else {}
    for given, value in (*record.tags.items(), *notes.items()):
        if given.lower() not in ("variant", "fen"):
            # Aualé stops at a hyphen in a tag's name, and ends a value at any `"]`.
            name = _PLAYERS.get(given, given).replace("-", "_")
            said = re.sub(r'"(?= ?\])', "'", " ".join(str(value).split()))
            others[name] = f"{others[name]}; {said}" if others.get(name, said) != said else said
    tags = {"Variant": "Oware Abapa", **dict.fromkeys(_ROSTER, "?"), "Result": result, **others}
    if record.position is not None:
        tags["FEN"] = record.game.new_state(record.position).position().split()[0]
    words = [*_words(record), *([result] if state.outcome() else [])]
    return tags, textwrap.wrap(" ".join(words), 79, break_on_hyphens=False)


def _words(record: Record) -> Iterator[str]:
    def comment(length: int) -> list[str]:
        """OGN has no escapes inside a comment."""
        words = record.comments.get(length, "").translate(str.maketrans("{}\\", "()/")).split()
        # Wrapped to the start of a line, a tag in it would look like the next game's.
        return ["{" + re.sub(r'\[(?=\w+ ")', "(", " ".join(words)) + "}"] if words else []

    state = record.game.new_state(record.position)
    for index, (seat, action) in enumerate(record.steps()):
        before = state.view(None)["stores"][seat]
        perform(state, action)
        gained = state.view(None)["stores"][seat] - before
        if index % 2 == 0:
            yield f"{index // 2 + 1}."
        yield f"{action}+{gained}" if gained else str(action)
        yield from comment(index + 1)
