"""What a game from outside the package builds on. These names are public."""

from ludoteca.core.observation import Observer, Tensor
from ludoteca.core.options import Choice, Flag, Number, Preset
from ludoteca.core.rulebook import Rulebook
from ludoteca.core.state import NOBODY
from ludoteca.core.text import Text
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.common.view.marks import POINT_MARKS
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Pile, Scene, Spot
from ludoteca.presentation.svg import element
from ludoteca.primitives.actions import Actions

__all__ = [
    "NOBODY",
    "POINT_MARKS",
    "Actions",
    "Choice",
    "Evaluator",
    "Flag",
    "Gesture",
    "Layout",
    "Mark",
    "Number",
    "Observer",
    "Picture",
    "Pile",
    "Preset",
    "Rulebook",
    "Scene",
    "Spot",
    "Tensor",
    "Text",
    "element",
]
