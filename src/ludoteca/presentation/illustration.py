"""Plays a handbook's diagram, and draws it with the game's own picture."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ludoteca.core.game import Game
from ludoteca.core.state import State
from ludoteca.core.text import ENGLISH, Text, Translator, joined
from ludoteca.presentation.handbook import Diagram, Stage
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Scene, Spot
from ludoteca.presentation.svg import draw, element, number

_ARROW, _BARRED, _EDGE = "#ffd45e", "#e5402a", "#2c2015"
_CROP_MARGIN = 1.3
"""In reaches of the corner spots."""
_LEAST_MARGIN = 30


def actions_of(script: str) -> list[str]:
    return script.split(", ") if script else []


def illustrate(game: Game, stage: Stage, diagram: Diagram) -> list[Illustration]:
    """One picture, or the two of before and after."""
    staged = type(game)(None, **{**game.options, **stage.options})
    picture = staged.picture().seen_by(stage.viewer, names=stage.names)
    before = staged.new_state(diagram.position)
    for action in actions_of(diagram.lead):
        before.play(action)
    after = before.copy()
    for action in actions_of(diagram.move):
        after.play(action)
    both = [
        Illustration(picture, stage, diagram, before, is_result=False),
        Illustration(picture, stage, diagram, after, is_result=True),
    ]
    return {"move": both[:1], "result": both[1:], "both": both}[diagram.shows]


@dataclass(frozen=True)
class Illustration:
    picture: Picture
    stage: Stage
    diagram: Diagram
    state: State
    is_result: bool

    @property
    def alt(self) -> Text:
        if self.diagram.alt:
            return self.diagram.alt
        sentences = [self.stage.describe(self.state)]
        if self._moves:
            moves = joined([gesture.action for gesture in self._moves])
            sentences.append(Text("The move marked: {moves}.", moves=moves))
        if self._choices:
            spots = joined(sorted({gesture.target or "" for gesture in self._choices}))
            sentences.append(Text("The choices marked: {spots}.", spots=spots))
        if self._barred:
            sentences.append(Text("Crossed out: {move}.", move=self._barred.action))
        return joined(sentences, " ")

    @property
    def size(self) -> tuple[int, int]:
        layout = self._layout(ENGLISH)
        return round(layout.width), round(layout.height)

    def svg(self, translator: Translator = ENGLISH) -> str:
        layout, picture = self._layout(translator), self.picture
        scene = picture.scene(self.state, actions_of(self.diagram.move) if self.is_result else ())
        marks = [replace(mark, on_pick=False) for mark in scene.marks if mark.on_pick]
        marks = [*(marks if self._choices else ()), *scene.marks, *self._marks()]
        shapes = dict(layout.shapes)
        for gesture in [*self._moves, *filter(None, [self._barred])]:
            if gesture.target and (gesture.origin or gesture is self._barred):
                start, name = gesture.origin or gesture.target, f"arrow{len(shapes)}"
                ends = layout.spots[start], layout.spots[gesture.target]
                shapes[name] = _arrow(*ends, is_barred=gesture is self._barred)
                marks.append(Mark(name, start, over=True))
        seats = range(len(layout.plates))
        return draw(
            replace(layout, shapes=shapes),
            Scene(scene.piles, marks, scene.seating),
            self.diagram.caption.render(translator),
            translator,
            [(picture.name(seat), picture.tally(self.state, seat)) for seat in seats],
        )

    def _layout(self, translator: Translator) -> Layout:
        layout = self.picture.layout(False, self.diagram.theme, translator)
        return _cropped(layout, self.diagram.crop) if self.diagram.crop else layout

    def _marks(self) -> Iterator[Mark]:
        for gesture in self._moves:
            if not gesture.origin and gesture.target:
                # A placement's own cue is a dot, made to be one of many.
                shape = "last" if gesture.cue == "place" else gesture.cue
                yield Mark(shape, gesture.target, over=True)
            yield from (mark for mark in gesture.preview if not mark.to)
        if self._choices and self.diagram.picked:
            yield Mark("selected", self.diagram.picked)
        yield from (Mark(each.cue, each.target, over=True) for each in self._choices if each.target)

    @cached_property
    def _moves(self) -> list[Gesture]:
        state, gestures = self.state.copy(), []
        for name in () if self.is_result else actions_of(self.diagram.move):
            gestures.append(self.picture.gesture(state, state.game.action_numbers[name]))
            state.play(name)
        return gestures

    @cached_property
    def _choices(self) -> list[Gesture]:
        diagram = self.diagram
        if self.is_result or not (diagram.cues or diagram.picked):
            return []
        gestures = self.picture.gestures(self.state)
        return [each for each in gestures if diagram.cues or each.origin == diagram.picked]

    @cached_property
    def _barred(self) -> Gesture | None:
        """A picture has gestures for legal actions alone, so the spots are read from the name."""
        name = self.diagram.barred
        if self.is_result or name is None:
            return None
        origin, _, target = name.rpartition("-")
        return Gesture(name, origin or None, target[:2])


def _arrow(start: Spot, end: Spot, is_barred: bool) -> str:
    """From the edge of a piece at the origin. A barred one that goes nowhere is a cross alone."""
    east, south = end.x - start.x, end.y - start.y
    length, parts = math.hypot(east, south), []
    if length:
        tail, neck, tip = (number(at) for at in (0.4 * start.radius, length - 30, length - 2))
        outline = f"M{tail} -6H{neck}V-17L{tip} 0 {neck} 17V6H{tail}Z"
        fill = "#fff" if is_barred else _ARROW
        parts.append(element("path", d=outline, fill=fill, stroke=_EDGE, stroke_width=2.5))
    if is_barred:
        cross = f"M{number(length * 0.7 - 17)} -17l34 34m0 -34l-34 34"
        for colour, width in (("#fff", 15), (_BARRED, 9)):
            pen: dict[str, str | float] = {"stroke_width": width, "stroke_linecap": "round"}
            parts.append(element("path", d=cross, stroke=colour, **pen))
    turn = number(math.degrees(math.atan2(south, east)))
    return element("g", *parts, transform=f"rotate({turn})")


def _cropped(layout: Layout, corners: Sequence[str]) -> Layout:
    spots = [layout.spots[name] for name in corners]
    margin = max(_CROP_MARGIN * spots[0].radius, _LEAST_MARGIN)
    (left, right), (top, bottom) = sorted(s.x for s in spots), sorted(s.y for s in spots)
    east, south = margin - left, margin - top
    shift = f"translate({number(east)} {number(south)})"
    return replace(
        layout,
        width=right - left + 2 * margin,
        height=bottom - top + 2 * margin,
        backdrop=element("g", layout.backdrop, transform=shift),
        spots={name: replace(s, x=s.x + east, y=s.y + south) for name, s in layout.spots.items()},
        plates=(),
    )
