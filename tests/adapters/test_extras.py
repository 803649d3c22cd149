"""What needs a process of its own: imports, exit, and a game registered from outside."""

import pickle
import re

import pyspiel
import pytest

from ludoteca.adapters.openspiel import register
from tests.support.programs import ROOT, python

pytestmark = pytest.mark.once

WITHOUT_EXTRAS = """
import sys, ludoteca, ludoteca.adapters
ludoteca.load("oware").observer()
print([name for name in ("numpy", "pettingzoo", "gymnasium", "pyspiel") if name in sys.modules])
sys.modules.update(pettingzoo=None, pyspiel=None)
for adapter in ("pettingzoo", "openspiel"):
    try:
        __import__("ludoteca.adapters." + adapter)
    except ImportError as error:
        print(str(error).split(": ")[1])
for name in [name for name in sys.modules if name.startswith("ludoteca.adapters.")]:
    del sys.modules[name]
sys.modules.update(numpy=None)
state = ludoteca.load("oware").new_state()
for use in (lambda: __import__("ludoteca.adapters.vector"), lambda: state.tensor(0)):
    try:
        use()
    except ImportError as error:
        print(error)
"""

OUTSIDE = """
import pickle, sys
print(pickle.loads(bytes.fromhex(sys.stdin.read())).history())

import pyspiel
from pettingzoo.test import api_test
from ludoteca.adapters.pettingzoo import env

game = pyspiel.load_game("ludoteca_nim(stones=7)")
pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
print(game.get_type().utility.name)
table = env("nim", stones=7)
api_test(table, num_cycles=10)
table.reset()
seen = set()
for _ in range(7):
    seen.add(table.unwrapped.split(table.observe("player_0")["observation"])["view"].argmax())
    table.step("take 1")
print(len(seen))

from ludoteca.adapters.vector import VectorEnv
batch = VectorEnv("nim", 2, stones=3)
batch.reset()
print(batch.step([2, 0]).rewards.tolist())
"""


def test_the_libraries_load_only_with_their_adapter_which_names_its_extra():
    assert python(WITHOUT_EXTRAS).splitlines() == [
        "[]",
        "pip install 'ludoteca[pettingzoo]'",
        "pip install 'ludoteca[openspiel]'",
        "ludoteca.adapters.vector needs numpy: pip install 'ludoteca[numpy]'",
        "A tensor needs numpy: pip install 'ludoteca[numpy]'",
    ]


def test_a_new_process_reads_a_pickle_adapts_an_outside_game_and_exits_cleanly():
    register()
    state = pyspiel.load_game("ludoteca_oware").new_initial_state().child(2)
    manual = (ROOT / "docs" / "contributors" / "adding-a-game.md").read_text(encoding="utf-8")
    nim = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    said = python(nim + OUTSIDE, typed=pickle.dumps(state).hex())
    assert said.splitlines() == [
        "[2]",
        "ZERO_SUM",
        "Starting API test",
        "Passed API test",
        "7",
        "[[1.0, -1.0], [0.0, 0.0]]",
    ]
