"""Programs that must print the same on every build and platform."""

import json
import sys
from pathlib import Path

from tests.support.programs import run
from tests.support.rules import VECTOR_IDS, vectors

SEEDED_GAMES = """
import ludoteca
from ludoteca.core.build import COMPILED
print(COMPILED)
for game in ludoteca.game_ids():
    for level in ("random", "easy", "medium", "hard", "mcts", "level2", "level7"):
        state, player = ludoteca.load(game).new_state(), ludoteca.bot(level, seed=7, iterations=8)
        for _ in range(1000 if level in ("random", "hard") else 8):
            if not state.outcome():
                state.play(player.choose(state))
        print(state.player, state.view(0), state.log(0))
"""

LONG_SEARCHES = """
for game in ("oware", "ultimate", "fanorona", "truco"):
    state = ludoteca.load(game).new_state()
    players = [ludoteca.bot(level, seed=3, iterations=3000) for level in ("mcts", "hard")]
    for number in range(40):
        if not state.outcome():
            state.play(players[number // 2 % 2].choose(state))
    print(state.view(0), state.log(0))
"""
"""A logarithm that differs in its last bit would show here."""

_REPLAY = """
import json
for game, vector in json.loads(VECTORS):
    state, seats, legal = ludoteca.load(game, **vector["options"]).new_state(), "", []
    for name in vector["actions"]:
        seats += "*" if state.player == ludoteca.CHANCE else str(state.player)
        legal.append(len(state.legal_actions()))
        state.play(name)
    found = list(seats), legal, state.outcome().returns
    assert found == (list(vector["seats"]), vector["legal"], vector["returns"]), vector
    print(game, state.outcome().reason)
"""


def whole_check():
    """The seeded bots, and then every shared vector. It needs no file."""
    games = [(game, vector) for game in VECTOR_IDS for vector in vectors(game)]
    for options in (vector["options"] for _, vector in games if "scenario" in vector["options"]):
        options["scenario"] = Path(options["scenario"]).read_text("utf-8")
    return f"{SEEDED_GAMES}{LONG_SEARCHES}VECTORS = {json.dumps(games)!r}{_REPLAY}"


def natively(program):
    """What it prints here. It is too long for a command line."""
    done = run([sys.executable, "-"], program)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()
