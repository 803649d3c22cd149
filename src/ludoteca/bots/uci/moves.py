"""Lists of moves. Where every name is one letter they are run together, as Aualé has them."""

from __future__ import annotations

from collections.abc import Iterable

from ludoteca.core.game import Game


def _runs_together(game: Game) -> bool:
    return all(len(name) == 1 for name in game.action_names)


def written(game: Game, names: Iterable[str]) -> str:
    return ("" if _runs_together(game) else " ").join(names)


def parted(game: Game, text: str) -> list[str]:
    return list("".join(text.split())) if _runs_together(game) else text.split()
