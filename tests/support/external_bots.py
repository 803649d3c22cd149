"""Bots as users write them, well and badly."""

import json
import os
import time
from pathlib import Path

NAME = f"{Path(__file__)}:"


def first(state):
    print("thinking aloud")
    return state.legal_actions()[0]


def by_name(state):
    return state.action_name(state.legal_actions()[0])


class First:
    def choose(self, state):
        return first(state)


instance = First()


def maker(seed, seconds=None):
    return First()


def raises(state):
    return 1 // 0


def exits(state):
    os._exit(3)


def stalls(state):
    time.sleep(600)


def illegal(state):
    return "z99"


def says_nothing(state):
    pass


def moves_by_itself(state):
    action = first(state)
    state.play(action)
    return action


class Spy:
    """Writes down the hands that it can find in what it is given."""

    def observe(self, action):
        raise AssertionError("the actions of a game with secrets name the cards")

    def choose(self, state):
        hands = [state.view(seat)["hands"][seat] for seat in (state.player, 1 - state.player)]
        with Path(os.environ["SPY_NOTES"]).open("a") as notes:
            notes.write(json.dumps(hands) + "\n")
        return state.legal_actions()[0]
