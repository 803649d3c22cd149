"""The solved strategy's odds for each action, mano a mano."""

from __future__ import annotations

from mypy_extensions import i64

from ludoteca.engine.regret.policy import Solution, share_of
from ludoteca.games.truco.ai.evaluation import weakest_from
from ludoteca.games.truco.ai.solved.last_turn import (
    accepting_share,
    bluffing_share,
    is_last_turn,
    winner_after,
)
from ludoteca.games.truco.ai.solved.replay import Replay
from ludoteca.games.truco.ai.solved.situations import ANSWERING, ASKING
from ludoteca.games.truco.ai.solved.tree import ASK, GO_ON, STRONGEST, HandTree, split
from ludoteca.games.truco.rules.cards import FACE_DOWN
from ludoteca.games.truco.rules.hand import Hand
from ludoteca.games.truco.rules.state import ACCEPT, FOLD, HIDE, RAISE, TrucoState
from ludoteca.primitives.bits import bit, members


def _actions_for(tree: HandTree, choice: i64, hand: Hand) -> list[int]:
    """An answer, or some equal cards. Always picking one of those would tell of the others.

    A beaten card is hidden, as the solver takes it to be.
    """
    if tree.kind == ANSWERING:
        return [[ACCEPT, FOLD, RAISE][choice]]
    holding, shown = hand.holding(hand.turn), split(tree.held(tree.actor), choice)[0]
    strength = hand.strength[weakest_from(hand, holding, shown)]
    offset = int(HIDE) if tree.may_hide and tree.as_seen(shown) == FACE_DOWN else 0
    return [offset + card for card in members(holding) if hand.strength[card] == strength]


def table_odds(replay: Replay, hand: Hand) -> dict[int, float]:
    """Where the replay has stopped."""
    tree, policy = replay.tree, replay.policy
    odds: dict[int, float] = {}
    mark, going_on = tree.mark(), 1.0
    if tree.kind == ASKING:
        odds[RAISE] = share_of(policy.code(tree.situation()), ASK)
        going_on -= odds[RAISE]
        tree.take(GO_ON)
    code = policy.code(tree.situation()) if tree.width > 1 else i64(0)
    for choice in range(tree.width):
        actions = _actions_for(tree, choice, hand)
        for action in actions:
            odds[action] = odds.get(action, 0.0) + going_on * share_of(code, choice) / len(actions)
    tree.go_back(mark)
    return odds


def odds_of(state: TrucoState, solution: Solution) -> dict[int, float]:
    """They depend only on what the seat to act has seen."""
    replay = Replay(state, solution)
    replay.follow(state.hand, 0, False)
    if is_last_turn(replay.tree):
        return _last_odds(replay, state)
    return table_odds(replay, state.hand)


def _last_odds(replay: Replay, state: TrucoState) -> dict[int, float]:
    tree = replay.tree
    if tree.actor != tree.hand.turn:
        accepts = accepting_share(tree, replay.policy)
        return {ACCEPT: accepts, FOLD: 1.0 - accepts}
    winner = winner_after(tree, tree.held(tree.actor))
    if tree.kind == ANSWERING:
        if winner == 1 - tree.actor:
            return {FOLD: 1.0}
        return {RAISE if winner == tree.actor and tree.width == 3 else ACCEPT: 1.0}
    [card], asks = _actions_for(tree, STRONGEST, state.hand), 0.0
    if tree.kind == ASKING and winner == tree.actor:
        asks = 1.0
    elif tree.kind == ASKING and winner == 1 - tree.actor:
        asks = _bluffs(replay, state)
    return {card: 1.0 - asks, RAISE: asks} if asks else {card: 1.0}


def _bluffs(replay: Replay, state: TrucoState) -> float:
    """It weighs every hand that its rival may think it has."""
    tree, seat = replay.tree, state.player
    hand = state.hand.copy()
    first, second = hand.played[3 * seat], hand.played[3 * seat + 1]
    unseen, is_hidden = hand.deck & ~hand.known(0), hand.hidden & bit(second) != 0
    winners, losers = 0.0, 0.0
    for middle in members(unseen) if is_hidden else [int(second)]:
        for last in members(unseen & ~bit(middle)):
            hand.dealt[3 * seat], hand.dealt[3 * seat + 1] = first, middle
            hand.dealt[3 * seat + 2], hand.played[3 * seat + 1] = last, middle
            hand.hidden = bit(middle) if is_hidden else state.hand.hidden
            chance = replay.follow(hand, bit(seat), False)
            winner = winner_after(tree, hand.strength[last])
            winners += chance if winner == tree.actor else 0.0
            losers += chance if winner == 1 - tree.actor else 0.0
    return bluffing_share(tree, winners, losers)
