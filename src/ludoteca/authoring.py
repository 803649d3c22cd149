"""What a game from outside the package builds on. These names are public."""

from ludoteca.core.observation import Observer, Tensor
from ludoteca.core.options import Choice, Flag, Number, Preset
from ludoteca.core.rulebook import Rulebook
from ludoteca.core.state import NOBODY
from ludoteca.core.text import Text
from ludoteca.engine.heuristics import Evaluator
from ludoteca.primitives.actions import Actions

__all__ = [
    "NOBODY",
    "Actions",
    "Choice",
    "Evaluator",
    "Flag",
    "Number",
    "Observer",
    "Preset",
    "Rulebook",
    "Tensor",
    "Text",
]
