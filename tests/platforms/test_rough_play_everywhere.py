import pytest

from tests.browser.conftest import browser, chromium, server, visit  # noqa: F401
from tests.browser.test_rough_play import KINDS, play_roughly
from tests.support.rules import GAME_IDS


@pytest.mark.parametrize("game", [game for game in GAME_IDS if game not in KINDS])
def test_doubled_and_rapid_taps_play_what_was_meant(visit, server, game):  # noqa: F811
    play_roughly(visit, server, game)
