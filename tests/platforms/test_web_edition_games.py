"""Every game to its end in the web edition, in Chromium."""

from tests.browser.conftest import browser, chromium  # noqa: F401
from tests.browser.test_web_edition_play import device, visit  # noqa: F401
from tests.browser.test_whole_games import (
    test_a_game_is_played_against_the_computer_to_the_end,  # noqa: F401
)
