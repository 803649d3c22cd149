"""The rest of the tests of local play, run again on the web edition."""

from tests.browser.conftest import browser, chromium  # noqa: F401
from tests.browser.test_web_edition_play import device, local_play, server, visit  # noqa: F401

FILES = "boards dice porradaria four_hours exercise_pages analysis_page editor_page print_page lab"

globals().update(local_play(FILES))
