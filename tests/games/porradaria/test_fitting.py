import pytest

from ludoteca.games.porradaria.ai.fitted import FITTED
from tools.fitting import porradaria
from tools.fitting.__main__ import main
from tools.fitting.climbing import Knob, climb


def test_climbing_finds_a_peak_from_results_alone():
    def contest(ours, theirs, seed):
        return 1 if abs(ours["x"] - 7) < abs(theirs["x"] - 7) else -1

    assert climb({"x": Knob(0, 1)}, contest, 500, 1)["x"] == pytest.approx(7, abs=0.2)


def test_the_fitter_writes_every_weight(tmp_path):
    main(["--contests", "4", "--out", str(tmp_path / "fitted.py")])
    written = {}
    exec((tmp_path / "fitted.py").read_text(encoding="utf-8"), written)
    assert written["FITTED"] != FITTED


@pytest.mark.once
def test_the_shipped_weights_beat_those_that_the_fit_starts_from():
    start = {name: knob.start for name, knob in porradaria.KNOBS.items()}
    shipped = {name: getattr(FITTED, name) for name in start}
    assert sum(porradaria.contest(shipped, start, seed) for seed in range(500)) > 25
