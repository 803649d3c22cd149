"""Gestures for the illegal actions that a beginner is likely to try. None has a cue."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ludoteca.core.state import State
from ludoteca.core.text import ENGLISH
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture
from ludoteca.primitives.bits import members
from ludoteca.primitives.geometry import NO_POINT

_NEAR = 2
"""A move of this many files and ranks may be tried, even where no line leads."""


def offered(state: State, picture: Picture, refused: Mapping[str, str]) -> list[Gesture]:
    """`refused` names illegal actions, with their codes, for games that are more than a board."""
    if isinstance(state, PiecesState):
        illegal = list(_on_points(state))
    elif not state.game.is_board_game:
        illegal = list(_like_those_named(state, picture, refused))
    else:
        spots = picture.layout(False, "", ENGLISH).spots
        illegal = [Gesture(name, target=name) for name in state.game.action_names if name in spots]
    legal = picture.gestures(state)
    origins = {gesture.origin for gesture in (*legal, *illegal)} - {None}
    by_ends = {_ends(gesture): gesture for gesture in reversed(illegal)}
    for gesture in legal:
        by_ends.pop(_ends(gesture), None)
    # A tap on one's own piece must still pick it up.
    usable = [gesture for gesture in by_ends.values() if gesture.target not in origins]
    return [replace(gesture, cue="", preview=()) for gesture in reversed(usable)]


def _ends(gesture: Gesture) -> object:
    if gesture.target is None:
        return gesture.action
    return gesture.origin, gesture.target, str(gesture.mode)


def _on_points(state: PiecesState) -> Iterator[Gesture]:
    grid, numbers = state.grid, state.game.action_numbers
    if state.action_name(state.legal_actions()[0]).startswith("x"):
        yield from (Gesture(f"x{name}", target=name) for name in grid.names(state.enemy))
        return
    if state.own_hand:
        yield from (Gesture(name, target=name) for name in grid.names(grid.points))
    # In the middle of a chain, its piece stays picked up.
    for origin in members(state.own) if state.active == NO_POINT else [state.active]:
        for target in members(grid.points & ~state.own):
            files = abs(grid.file_of(origin) - grid.file_of(target))
            ranks = abs(grid.rank_of(origin) - grid.rank_of(target))
            start, end = grid.name(origin), grid.name(target)
            if max(files, ranks) <= _NEAR or f"{start}-{end}" in numbers:
                yield Gesture(f"{start}-{end}", start, end)


def _like_those_named(
    state: State, picture: Picture, refused: Mapping[str, str]
) -> Iterator[Gesture]:
    """Each that its rule stops now; and if it is a move on a map, all the others that it stops."""
    names, legal = state.game.action_names, set(state.legal_actions())
    rules_of_the_map = set()
    for name, code in refused.items():
        action = state.game.action_numbers[name]
        if action not in legal and state.why_illegal(action) == code:
            gesture = picture.gesture(state, action)
            yield gesture
            if gesture.origin:
                rules_of_the_map.add(code)
    for action in range(len(names) if rules_of_the_map else 0):
        if action not in legal and state.why_illegal(action) in rules_of_the_map:
            yield picture.gesture(state, action)
