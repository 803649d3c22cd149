import json
import math

import pytest

from ludoteca.bench import timing
from tests.support.programs import ludoteca
from tests.support.rules import GAME_IDS


@pytest.mark.once
def test_bench_reports_every_game_and_the_ratios_to_openspiel():
    report = json.loads(ludoteca("bench", "--seconds", 0.01, "--json").stdout)
    games = {entry["game"]: entry for entry in report["games"]}
    assert tuple(games) == GAME_IDS
    assert (games["oware"]["rules"], games["fanorona"]["ratios"]) == ("abapa", {})
    for entry in games.values():
        assert set(entry["ours"]) == {"simulations", "games", "actions", "steps", "pettingzoo"}
        assert all(0 < rate < math.inf for rate in entry["ours"].values())
    for entry in (games["oware"], games["ultimate"]):
        assert set(entry["ratios"]) == set(entry["openspiel"]) == {"simulations", "games", "steps"}
        for name in ("simulations", "games", "steps"):
            assert entry["ratios"][name] == entry["ours"][name] / entry["openspiel"][name]


@pytest.mark.once
def test_bench_prints_a_table():
    said = ludoteca("bench", "fanorona", "--seconds", 0.01).stdout
    assert "mcts simulations" in said
    assert "batched steps" in said
    assert "import ludoteca: " in said


def test_the_node_count_depends_on_the_searches_and_not_on_the_time_or_the_build():
    """A change to search or evaluation changes it, and this number with it."""
    said = json.loads(ludoteca("bench", "oware", "ultimate", "--seconds", 0.01, "--json").stdout)
    assert said["nodes"] == 643


def test_a_rate_is_the_median_of_the_units_done_in_each_rounds_time(monkeypatch):
    now, costs = [0.0], iter([1, 2, 4, 0.5, 100])

    def work(seconds, units):
        now[0] += seconds
        return units

    monkeypatch.setattr(timing, "perf_counter", lambda: now[0])
    workloads = {"steady": lambda: work(0.125, 3), "uneven": lambda: work(next(costs), 10)}
    assert timing.rates(workloads, 2.5) == {"steady": 24, "uneven": 5}
