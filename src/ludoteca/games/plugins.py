"""Finds the games that installed packages offer through their entry points."""

from __future__ import annotations

import logging
from collections.abc import Callable

from ludoteca.core.game import Game

GROUP = "ludoteca.games"

log = logging.getLogger(__name__)


def load_plugins(add: Callable[[type[Game]], object], remove: Callable[[str], object]) -> None:
    """Add each game that works, in the order of their names, and warn of each that does not."""
    from importlib.metadata import entry_points  # It is slow to import, and seldom needed.

    for point in sorted(entry_points(group=GROUP), key=lambda point: point.name):
        try:
            game = point.load()
            game().new_state().legal_actions()
            add(game)
        except (Exception, SystemExit) as error:  # Another's code can fail in any way.
            # It may have registered itself before it failed.
            remove(point.module)
            cause = f"{type(error).__name__}: {error}"
            log.warning("Ludoteca left out the game %s (%s). %s", point.name, point.value, cause)
