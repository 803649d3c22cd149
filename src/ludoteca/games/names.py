"""Finds a game by a name as people write it."""

from __future__ import annotations

import re

from ludoteca.core.folding import unaccented
from ludoteca.core.game import Game
from ludoteca.core.parts import Notation
from ludoteca.games.registry import game_class, game_ids

_LONGEST = 200


def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[^a-z0-9]", "", unaccented(name[:_LONGEST]))


def _aliases(kind: type[Game]) -> tuple[str, ...]:
    return kind.aliases if issubclass(kind, Notation) else ()


def game_named(name: str) -> tuple[type[Game], str | None]:
    """The game, and the preset if the name ends in one, as `Oware Abapa` does."""
    for game_id in () if name in game_ids() else game_ids():
        kind = game_class(game_id)
        for preset in (None, *kind.presets):
            if folded(name) in (
                folded(alias + (preset or "")) for alias in (game_id, *_aliases(kind))
            ):
                return kind, preset
    return game_class(name), None
