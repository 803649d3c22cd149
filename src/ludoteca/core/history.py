"""The actions of a game so far, and the turns that they make."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ludoteca.core.outcome import Outcome
from ludoteca.core.parts import betting_of, table_play_of
from ludoteca.core.state import CHANCE, State


class Step(NamedTuple):
    seat: int
    action: str
    is_act: bool = False
    """Whether it was done out of turn."""


def turn_start(history: Sequence[Step], end: int) -> int:
    """Where the run of one seat's actions that ends before `end` begins."""
    start = end
    while start and history[start - 1].seat == history[end - 1].seat:
        start -= 1
    return start


def latest_turn(history: Sequence[Step], end: int) -> list[str]:
    return [step.action for step in history[turn_start(history, end) : end]]


def is_tentative(state: State, history: Sequence[Step], seats: Collection[int]) -> bool:
    """Whether the latest action is one of theirs that they may undo alone, in mid-turn."""
    if not history or history[-1].is_act or history[-1].seat not in seats:
        return False
    return state.player == history[-1].seat and table_play_of(state.game).is_tentative(
        history[-1].action
    )


def length_after_undo(state: State, history: Sequence[Step], seats: Collection[int]) -> int | None:
    """How many actions would remain without these seats' latest turn and all that followed.

    None if that would cross a throw, a deal, a card shown or an act.
    """
    if is_tentative(state, history, seats):
        return len(history) - 1
    for end in range(len(history) if seats and not state.game.has_secrets else 0, 0, -1):
        if history[end - 1].seat == CHANCE or history[end - 1].is_act:
            return None
        if history[end - 1].seat in seats:
            start = turn_start(history, end)
            return None if any(step.is_act for step in history[start:end]) else start
    return None


def length_before_slip(
    state: State, history: Sequence[Step], people: Collection[int]
) -> int | None:
    """With real dice: how many actions would remain without the last thing that a person did."""
    for length in reversed(range(len(history))):
        seat, action, _ = history[length]
        if seat == CHANCE or (seat in people and action != betting_of(state.game).throw_action):
            return length
    return None


def cut_short(state: State, reason: str, loser: int | None = None) -> Outcome:
    return Outcome(state.game.returns_if_cut_short(state, loser), reason)
