import pytest

import ludoteca
from tests.browser.tour import STOPS
from tests.support.programs import ROOT
from tests.support.rules import GAME_IDS
from tests.support.words import ONLY_ENGLISH, words_of

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async (options) => (await axe.run({ ...options, resultTypes: ["violations"] }))
    .violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`))"""
WORDS = """() => {
    const foreign = "script, style, noscript, textarea, body [lang], [translate=no]";
    const own = (node) => !node.closest(foreign);
    const spoken = (node) => ["aria-label", "title", "placeholder", "alt", "data-empty"]
        .map((name) => node.getAttribute(name));
    const written = (node) => [...node.childNodes].map((child) => child.data);
    return [...document.querySelectorAll("body *")].filter(own)
        .flatMap((node) => [...spoken(node), ...written(node)]).filter(Boolean);
}"""
MOST_BYTES = 200_000


def violations(page):
    """Only colours differ between the two schemes."""
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE)
    page.emulate_media(color_scheme="dark")
    found = page.evaluate(VIOLATIONS, {"runOnly": ["color-contrast", "link-in-text-block"]})
    page.emulate_media(color_scheme="light")
    return [f"dark {fault}" for fault in found] + page.evaluate(VIOLATIONS, {})


def check(visitor):
    page = visitor.page
    assert violations(page) == [], page.url
    assert visitor.fits(), page.url
    assert words_of(page.evaluate(WORDS)) & ONLY_ENGLISH == set(), page.url


@pytest.mark.parametrize("stop", STOPS)
def test_a_page_in_portuguese_passes_axe_fits_a_phone_and_has_no_english(visit, stop):
    visitor = visit(phone=True, locale="pt-BR")
    for _ in STOPS[stop](visitor):
        check(visitor)


@pytest.mark.parametrize("game", GAME_IDS)
def test_so_does_a_table_which_also_loads_in_under_200_kb(visit, server, game):
    """`visit` fails on a request to any other host."""
    visitor, frames = visit(phone=True, locale="pt-BR"), []
    page = visitor.page
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    visitor.enter(server.open(game, ["me"] * ludoteca.load(game).seats))
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) + sum(len(frame.encode()) for frame in frames) < MOST_BYTES
    if page.locator("#unveil").is_visible():
        page.click("#unveil")
        visitor.settle()
    page.keyboard.press("/")
    check(visitor)
