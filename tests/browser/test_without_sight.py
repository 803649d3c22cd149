"""Playing by keyboard, as with a screen reader."""

import random

import pytest
from playwright.sync_api import expect

import ludoteca
from tests.browser.test_whole_games import SHORT
from tests.support.rules import BOARD_IDS, GAME_IDS, vectors
from tests.support.server import problem

FOCUS = "() => document.activeElement.dataset.spot ?? document.activeElement.dataset.action"
COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.notes += 1; start.call(this, when); };
"""


def enter(player, words):
    player.page.keyboard.insert_text(words)
    player.page.keyboard.press("Enter")


def type_in(player, words):
    """Then waits until the box is ready for more."""
    enter(player, words)
    player.page.wait_for_function("() => !document.querySelector('#typing input').value", polling=9)


def tab_to(player, wanted):
    for _ in range(120):
        player.page.keyboard.press("Tab")
        if player.page.evaluate(FOCUS) == wanted:
            return
    raise AssertionError(f"Tab never reaches {wanted}")


@pytest.mark.parametrize("game_id", BOARD_IDS)
def test_a_board_game_is_finished_by_typing_and_each_move_is_announced(visit, server, game_id):
    """The whole games by tapping cover the earlier moves, which are made in the same way."""
    vector, player = vectors(game_id)[0], visit()
    *earlier, one, two, three, four = vector["actions"]
    record = ludoteca.Record(ludoteca.load(game_id, **vector["options"]), earlier)
    table = player.enter(server.play_on(record, ["me", "me"]))
    player.page.keyboard.press("/")
    type_in(player, "!")
    player.sees(str(record.game.rulebook.side(0)), "#reading")
    for action in (one, two, three, four):
        number = player.settle()
        type_in(player, action)
        player.settle(number)
        player.sees(f": {action}", "#announcer")
    assert table.now()["outcome"]["returns"] == vector["returns"]


@pytest.mark.parametrize("game_id", [name for name in GAME_IDS if name not in BOARD_IDS])
def test_any_other_game_is_played_to_the_end_by_typing(visit, game_id):
    player, choice, options = visit(), random.Random(1).choice, SHORT[game_id]
    seats = ["me", *["easy"] * (ludoteca.load(game_id, **options).seats - 1)]
    table = player.sit(game_id, seats, options=options, pace=0)
    player.page.keyboard.press("/")
    while not (now := table.my_turn())["outcome"]:
        player.settle(now["number"] - 1)
        type_in(player, "raise" if "raise" in now["legal"] else choice(now["legal"]))
        if player.page.locator("#doubt-dialog[open]").count():
            player.page.keyboard.press("Tab")
            player.page.keyboard.press("Enter")
        player.settle(now["number"])
    player.settle(now["number"] - 1)
    player.sees(player.page.locator("#moves button").last.inner_text()[-12:], "#announcer")


def test_points_say_what_is_on_them_and_the_arrows_move_between_them(visit):
    player = visit()
    player.sit("fanorona")
    keys = player.page.keyboard
    tab_to(player, "d3")
    expect(player.spot("d3")).to_have_accessible_name("d3, light piece, can move")
    keys.press("Enter")
    keys.press("ArrowUp")
    expect(player.page.locator(":focus")).to_have_accessible_name("d4, dark piece")
    keys.press("ArrowDown")
    keys.press("ArrowRight")
    expect(player.page.locator(":focus")).to_have_accessible_name(
        "e3, empty, move here, capturing f3 c3"
    )
    keys.press("Enter")
    assert player.page.evaluate(FOCUS) == "d3-e3A"
    keys.press("Enter")
    player.sees("Light: d3-e3ACaptured: f3Dark: 21 pieces", "#announcer")


def test_a_wrong_move_is_refused_with_its_rule_and_stays_in_the_box(visit):
    player = visit()
    player.sit("alquerque", actions="b2-c3")
    player.page.keyboard.press("/")
    enter(player, "a5-a4")
    player.sees("that point is taken", "#alert")
    expect(player.page.get_by_label("Your move")).to_have_value("a5-a4")
    type_in(player, "?")
    player.sees("d4-b2", "#reading")


def test_cards_are_named_and_played_by_the_words_on_the_page(visit):
    player = visit(locale="pt-BR")
    table = player.sit("truco", ["me", "easy"], options={"players": 2}, pace=0)
    player.settle((now := table.my_turn())["number"] - 1)
    cards = player.page.locator(".spot:enabled")
    names = cards.evaluate_all("spots => spots.map((spot) => spot.ariaLabel)")
    assert len(names) == 3
    player.page.keyboard.press("/")
    type_in(player, "!")
    for name in names:
        player.sees(name, "#reading")
    type_in(player, "correr" if "fold" in now["legal"] else names[0].split(",")[0].upper())
    player.settle(now["number"])


def test_words_and_typing_tell_nobody_else_a_secret(server):
    host, guest = server.pair("truco", options={"players": 2})
    waiting = guest if host.now()["legal"] else host
    words = f"/ui/tables/{host.id}/words?viewer={host.now()['player']}"
    assert server.http.get(words).text.count("3 cards") == 2
    assert server.http.get(words, headers=waiting.headers).text.count("3 cards") == 1
    typed = server.http.post(
        f"/ui/tables/{host.id}/typed", json={"text": "4c"}, headers=waiting.headers
    )
    assert problem(typed) == (403, "wrong_seat")


def test_moves_make_sounds_until_the_switch_mutes_them_for_good(visit):
    player = visit()
    player.page.add_init_script(COUNT_NOTES)
    player.sit("oware")
    player.play("A")
    assert player.page.evaluate("notes") == 1
    player.press("Mute the sounds")
    player.page.reload()
    player.play("a")
    assert player.page.evaluate("notes") == 0
    expect(player.page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator("#mute path:visible")).to_have_count(1)
