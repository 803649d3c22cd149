"""`make lint` checks what the pages use. These take away what an older or a stricter one lacks."""

import pytest
from playwright.sync_api import expect

from tests.support.room import RoomClient

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceeded'); }"
DROP_REFLECTION = """for (const name of Object.getOwnPropertyNames(Element.prototype)) {
  if (/^(aria[A-Z]|role$)/.test(name) && name !== "ariaBusy") delete Element.prototype[name];
}"""


@pytest.mark.parametrize("script", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_without_storage_a_game_is_played_through_a_reload_and_the_player_is_told(visit, script):
    player = visit(phone=True)
    player.page.add_init_script(script)
    player.page.goto("/games/oware")
    player.press("Play")
    player.play("C")
    player.page.reload()
    player.sees("Your turn")
    player.settle()
    assert player.marked("playable")
    expect(player.page.locator("#no-storage")).to_be_visible()
    player.page.goto("/my-games")
    player.sees("Oware", "#games")


def test_without_storage_a_pupil_joins_and_plays(visit, server):
    room, pupil = RoomClient(server), visit(phone=True)
    pupil.page.add_init_script(BLOCK_STORAGE)
    pupil.page.goto(f"/rooms/{room.id}")
    pupil.page.get_by_label("Your nickname").fill("Ana")
    pupil.press("Join")
    pupil.sees("Hello, Ana!")
    room.start()
    pupil.sees("Your turn")


def test_labels_do_not_need_the_aria_properties(visit):
    player = visit()
    player.page.add_init_script(DROP_REFLECTION)
    player.sit()
    assert player.spot("C").get_attribute("aria-label").endswith(": 4, play here")
    player.page.locator("#mute").click()
    expect(player.page.locator("#mute")).to_have_attribute("aria-pressed", "true")


def test_a_browser_that_is_too_old_is_told_so(visit):
    player = visit(phone=True, locale="pt-BR")
    player.page.goto("/")
    expect(player.page.locator("#too-old")).to_be_hidden()
    player.page.add_init_script("delete Array.prototype.at")
    player.page.reload()
    expect(player.page.get_by_text("Este navegador é antigo demais")).to_be_visible()
