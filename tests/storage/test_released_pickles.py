"""A pickled state holds for one version of its game, and so across releases."""

import base64
import json
import pickle
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).with_name("released").glob("*-states.json"))


@pytest.mark.twice
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_released_pickle_gives_the_same_position(file):
    for game, then in json.loads(file.read_text(encoding="utf-8")).items():
        state = pickle.loads(base64.b64decode(then["pickle"]))
        assert (state.view(0), state.legal_actions()) == (then["view"], then["legal"]), game
