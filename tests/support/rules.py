"""Short ways to build a position and ask about it."""

import json
import random
from functools import cache

import pytest

import ludoteca
from tests.support.programs import ROOT


def at(game, position=None, actions="", **options):
    return play(ludoteca.load(game, **options).new_state(position), actions)


def play(state, actions):
    """Actions are separated by spaces, or by commas where their names have spaces."""
    for action in actions.split(", " if "," in actions else None):
        state.play(action)
    return state


def legal(state):
    return {state.action_name(action) for action in state.legal_actions()}


def refusal(state, action):
    with pytest.raises(ludoteca.IllegalAction) as caught:
        state.play(action)
    return caught.value.code


def ending(state):
    outcome = state.outcome()
    return outcome and (outcome.returns, outcome.reason)


def board(state):
    return state.position().split()[0]


def random_states(game, seed):
    """Every state of one random game, the last included."""
    choice = random.Random(seed).choice
    state = game.new_state()
    while state.player != ludoteca.OVER:
        yield state.copy()
        state.play(choice(state.legal_actions()))
    yield state


def vectors(game_id):
    folder = ROOT / "tests" / "vectors"
    games = [json.loads(line) for line in (folder / f"{game_id}.jsonl").read_text().splitlines()]
    for options in (game["options"] for game in games if "scenario" in game["options"]):
        options["scenario"] = str(folder / options["scenario"])
    return games


def variants(game_id):
    """The default game, each preset, and each other value of a flag or choice."""
    default = ludoteca.load(game_id)
    games = [default, *(ludoteca.load(game_id, preset) for preset in default.presets)]
    for option in default.declared_options:
        numbers = (max(min(4, getattr(option, "highest", 4)), getattr(option, "lowest", 4)),)
        values = {"flag": (True, False), "number": numbers, "document": ()}.get(option.kind)
        for value in option.choices if values is None else values:
            games.append(ludoteca.load(game_id, **{option.name: value}))
    return list(dict.fromkeys(games))


def facts(state):
    """All that anyone can learn of a state through the public interface."""
    seats = [None, *range(state.game.seats)]
    seen = [(state.view(seat), state.log(seat)) for seat in seats]
    position = state.position() if state.game.id in BOARD_IDS else None
    return state.player, state.legal_actions(), state.outcome(), seen, position


def some_states(game, many=25):
    states = _first_game(game)
    return [state.copy() for state in states[:: len(states) // many + 1] + states[-1:]]


@cache
def _first_game(game):
    return list(random_states(game, 1))


LEVELS = ("random", "easy", "medium", "hard", "mcts", "level2")
GAME_IDS = ludoteca.game_ids()
BOARD_IDS = [name for name in GAME_IDS if ludoteca.load(name).is_board_game]
VECTOR_IDS = [name for name in GAME_IDS if (ROOT / "tests" / "vectors" / f"{name}.jsonl").exists()]
VARIANTS = [game for game_id in GAME_IDS for game in variants(game_id)]


def each_of(games):
    """A game's usual rules run on both builds, and its variants on the compiled one alone."""
    cases = [
        pytest.param(game, marks=() if game == ludoteca.load(game.id) else pytest.mark.once)
        for game in games
    ]
    return pytest.mark.parametrize("game", cases, ids=repr)
