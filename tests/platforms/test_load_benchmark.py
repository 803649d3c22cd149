"""The benchmark runs. Its figures are for people to read, and are not tested."""

import json
import sys

import pytest

from tests.support.programs import ROOT, run


@pytest.mark.once
@pytest.mark.parametrize(
    ("trial", "counted"),
    [
        ("tables --size 10 --seconds 3 --sync-ms 5", {"sockets": 20, "actions": 10}),
        ("bots --size 10 --seconds 3", {"answers": 10}),
        ("growth --size 8", {"length": 8, "stored": 160}),
    ],
)
def test_a_small_trial_counts_all_that_it_did(trial, counted):
    done = run([sys.executable, ROOT / "tools" / "load.py", *trial.split()])
    assert json.loads(done.stdout).items() >= counted.items(), done.stderr
