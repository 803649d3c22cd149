"""How bots behave among people: what they leave to a partner, and when they speak up."""

from __future__ import annotations

from collections.abc import Collection

from ludoteca.core.parts import notation_of, table_play_of
from ludoteca.core.state import OVER, State
from ludoteca.engine.heuristics import Cue, strategy_of


def decider(state: State, people: Collection[int]) -> int:
    """The seat to act, or else the next person on its team, if the choice is the whole team's."""
    game, seat = state.game, int(state.player)
    if seat < 0 or seat in people or not table_play_of(game).is_team_decision(state):
        return seat
    after = [(seat + step) % game.seats for step in range(1, game.seats)]
    return next((s for s in after if s in people and game.teams[s] == game.teams[seat]), seat)


def speakers(state: State, people: Collection[int], bots: Collection[int]) -> list[Cue]:
    """The bots that may have an act to make."""
    game = state.game
    strategy = strategy_of(game) if notation_of(game).act_words else None
    if strategy is None or state.player == OVER:
        return []
    asked = decider(state, people)
    is_shared = asked in people and table_play_of(game).is_team_decision(state)
    cues = [Cue(s, is_shared and game.teams[s] == game.teams[asked], tuple(people)) for s in bots]
    return [cue for cue in cues if strategy.may_interject(state, cue)]
