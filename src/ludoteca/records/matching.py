"""Matches what someone typed against the legal actions: an exact name first, then loosely."""

from __future__ import annotations

import re
from itertools import groupby

from ludoteca.core.errors import IllegalAction
from ludoteca.core.parts import notation_of
from ludoteca.core.state import OVER, State
from ludoteca.core.text import Text, quoted

_LONGEST_RUN = 10


def legal_names(state: State) -> list[str]:
    return [state.action_name(action) for action in state.legal_actions()]


def abridged(names: list[str]) -> list[str]:
    """A long run of amounts is given by its two ends: `stake 1 ... stake 100`."""
    shown = []
    for _, alike in groupby(names, lambda name: re.sub(r" \d+$", " #", name)):
        run = list(alike)
        shown += [f"{run[0]} ... {run[-1]}"] if len(run) > _LONGEST_RUN else run
    return shown


def is_exact(state: State, typed: str) -> bool:
    number = state.game.action_numbers.get(typed)
    return number is not None and state.player != OVER and state.allows(number)


def match(state: State, typed: str, any_case: bool = True) -> list[str]:
    """The legal actions that a word stands for: more than one if it is a whole chain.

    Without `any_case`, an action's exact name never stands for another that differs by case.
    """
    game = state.game
    if is_exact(state, typed):
        return [typed]
    if state.player == OVER:
        raise game.refuse(typed, "game_over")
    name = notation_of(game).synonyms.get(typed.lower(), typed)
    if any_case or name not in game.action_numbers:
        alike = game.actions_by_lower_case.get(name.lower(), [])
    else:
        alike = [name]
    runs = [[other] for other in alike if is_exact(state, other)] or notation_of(game).interpret(
        state, name
    )
    if len(runs) == 1:
        return runs[0]
    if runs:
        meanings = " / ".join(" ".join(run) for run in runs)
        raise IllegalAction(
            "ambiguous",
            Text(
                "{action} is ambiguous: it could be {meanings}.",
                action=quoted(typed),
                meanings=meanings,
            ),
        )
    if not alike:
        raise game.refuse(typed, game.why_unknown(name))
    # Where case names the side, as in Oware, the names are in the order of the seats.
    meant = alike[state.player % len(alike)]
    raise game.refuse(typed, state.why_illegal(game.action_numbers[meant]))
