"""Reads the moves that someone types in the middle of a game."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ludoteca.core.game import Game
from ludoteca.core.parts import notation_of
from ludoteca.core.state import State
from ludoteca.records.matching import legal_names, match
from ludoteca.records.words import phrases


def _with_verb(state: State, typed: str) -> str:
    """A number alone answers "How many chips?" or "Choose a target"."""
    if not re.fullmatch(r"-?\d+([.,]\d+)?", typed) or typed in state.game.action_numbers:
        return typed
    names = legal_names(state)
    verbs = {found[1] for name in names if (found := re.fullmatch(r"(\w+) \d+", name))}
    return f"{verbs.pop()} {typed}" if len(verbs) == 1 else typed


def typed_actions(trial: State, typed: str) -> Iterator[str]:
    """Each name is given just before it is played on `trial`."""
    game, seat = trial.game, trial.player
    for phrase in phrases(game, _with_verb(trial, typed)):
        whole = " ".join(phrase)
        for word in [whole] if whole.lower() in game.actions_by_lower_case else phrase:
            # Before matching, since a refusal on another's behalf would tell what they hold.
            if game.has_secrets and trial.player != seat:
                raise game.refuse(word, "turn_over")
            for name in match(trial, word):
                yield name
                trial.play(name)


def typed_act(game: Game, typed: str) -> str | None:
    verb, _, rest = " ".join(typed.split()).partition(" ")
    return f"{verb.lower()} {rest}".strip() if verb.lower() in notation_of(game).act_words else None


def typed_turn(state: State, typed: str) -> list[str]:
    """Actions of the seat that is to act, and of no other."""
    trial, names = state.copy(), []
    for name in typed_actions(trial, typed):
        if trial.player != state.player:
            raise state.game.refuse(name, "turn_over")
        names.append(name)
    return names
