"""Truco hands laid out by name."""

import ludoteca
from ludoteca.games.truco.rules.cards import NAMES


def deal(state, hands, vira="4d"):
    """`hands` is by seat, as in `3d 2d Ad / 5s 6s 7s`. Missing cards are the lowest left."""
    named = [hand.split() for hand in hands.split("/")]
    named += [[] for _ in range(state.game.seats - len(named))]
    spare = (c for c in NAMES[8:] if c != vira and not any(c in hand for hand in named))
    named = [hand + [next(spare) for _ in range(3 - len(hand))] for hand in named]
    view = state.view(None)
    first = view["first"] + (view["phase"] == "scored")
    for number in range(3 * len(named)):
        state.play(named[(first + number) % len(named)][number // len(named)])
    if state.player == ludoteca.CHANCE:
        state.play(vira)
    return state


def dealt(hands, actions="", vira="4d", score=(0, 0), **options):
    """The score is reached by giving up hands. With the usual vira the 5s are the manilhas."""
    options.setdefault("players", max(len(hands.split("/")), 2))
    state = ludoteca.load("truco", **options).new_state()
    for team, points in enumerate(score):
        while state.view(None)["score"][team] < points:
            deal(state, "").act(1 - team, "give up")
    return then(deal(state, hands, vira), actions)


def recorded(state):
    """The record that leads to a state, from what its seats saw."""
    actions = []
    for entries in zip(*(state.log(seat) for seat in range(state.game.seats)), strict=True):
        entry = max(entries, key=len)
        event = entry["event"]
        if event in ("deal", "vira", "play", "hide"):
            actions.append("hide " * (event == "hide") + entry["card"])
        elif event in ("raise", "accept", "fold"):
            actions.append(event)
        elif event == "give_up":
            actions.append(ludoteca.Act(entry["seat"], "give up"))
    return ludoteca.Record(state.game, actions)


def then(state, actions):
    for action in filter(None, actions.split(", ")):
        state.play(action)
    return state
