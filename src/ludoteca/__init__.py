"""Traditional games to play, teach and study. The names in `__all__` are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from ludoteca.bots import bot
from ludoteca.core.build import VERSION
from ludoteca.core.errors import IllegalAction, LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.outcome import Outcome
from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.games import game_ids, load, register

if TYPE_CHECKING:
    from ludoteca.bots.analysis import analyze, solve
    from ludoteca.records import Act, Record, RecordError, read_records, write_record
    from ludoteca.sheets import diagram

__version__ = VERSION

__all__ = [
    "CHANCE",
    "OVER",
    "Act",
    "Game",
    "IllegalAction",
    "LudotecaError",
    "Outcome",
    "Record",
    "RecordError",
    "State",
    "analyze",
    "bot",
    "diagram",
    "game_ids",
    "load",
    "read_records",
    "register",
    "solve",
    "write_record",
]


def __getattr__(name: str) -> object:
    """These load on first use: they would double the time that importing takes."""
    if name not in __all__:
        raise AttributeError(f"module 'ludoteca' has no attribute {name!r}")
    home = {"diagram": "sheets", "analyze": "bots.analysis", "solve": "bots.analysis"}.get(
        name, "records"
    )
    return getattr(import_module(f"ludoteca.{home}"), name)


def __dir__() -> list[str]:
    return __all__
