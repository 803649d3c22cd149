"""Every game starts on the web edition. `make test-platforms` plays them out, on every page."""

import pytest

import ludoteca
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.web_edition import DeviceVisitor
from tests.support.rules import GAME_IDS
from tools.static_host import StaticHost

ACCEPT_THE_TYPESETTER = """() => {
    const offer = document.getElementById("typesetter");
    const accept = () => offer.open && offer.close("yes");
    new MutationObserver(accept).observe(offer, { attributes: true });
}"""


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_is_played_against_the_computer(visit, game):
    player = visit(phone=True)
    table = player.sit(game, ["me", *["easy"] * (ludoteca.load(game).seats - 1)], pace=0)
    for _ in range(3):
        now = table.my_turn()
        table.play(now["legal"][-1])
    assert player.settle(now["number"]) > now["number"]


@pytest.fixture(scope="module")
def device(browser):
    """One tab serves them all, since starting its engine takes longer than most of them."""
    with StaticHost() as host:
        context = browser.new_context(has_touch=True, permissions=["microphone"], locale="en-GB")
        visitor = DeviceVisitor(context.new_page(), host)
        visitor.page.goto("/games/oware/lessons")
        visitor.tab.evaluate(ACCEPT_THE_TYPESETTER)
        yield visitor
        context.close()


@pytest.fixture
def server(device):
    return device.server


@pytest.fixture
def visit(device):
    tab, session = device.tab, device.tab.context.new_cdp_session(device.tab)

    def open_window(phone=False, locale="en-GB", reduced_motion="reduce", permissions=()):
        device.page.goto("/guide")
        tab.set_viewport_size((PHONE if phone else DESKTOP)["viewport"])
        tab.emulate_media(reduced_motion=reduced_motion)
        session.send("Emulation.setTouchEmulationEnabled", {"enabled": phone})
        tab.evaluate("localStorage.clear(), sessionStorage.clear()")
        device.page.goto(f"/guide?lang={locale}")
        return device

    yield open_window
    faults, device.faults[:] = [*device.faults], []
    assert faults == []
