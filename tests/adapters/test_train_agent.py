import re
import runpy

import pytest

from tests.support.programs import ROOT

pytestmark = pytest.mark.once


def test_the_agent_learns_to_beat_random(capsys):
    runpy.run_path(str(ROOT / "examples" / "train_agent.py"), run_name="__main__")
    before, after = map(int, re.findall(r"(\d+)%", capsys.readouterr().out))
    assert 35 <= before <= 65
    assert after >= 85
