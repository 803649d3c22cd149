import pytest
from playwright.sync_api import expect

from tests.games.truco.deals import dealt, recorded

HANDS = "5c 3d 4s / Kd Ks 6s / 2d 7s 7h / Qd Qs Qh"


def sit(player, state, seats):
    host = player.server.play_on(recorded(state), seats)
    guests = [host.join(nickname=f"Guest {n}") for n, seat in enumerate(seats) if seat == "open"]
    player.enter(host)
    return guests


def faces(player, place):
    shapes = player.page.locator(f'#board .pieces use[data-at^="{place}"]')
    return sorted(shapes.evaluate_all("all => all.map((one) => one.href.baseVal.slice(12))"))


@pytest.mark.server_only
def test_the_table_is_laid_as_in_brazil(visit):
    player = visit(phone=True, locale="pt-BR")
    sit(player, dealt(HANDS), ["me", "open", "open", "open"])
    me, right, partner, left = (
        player.page.locator(f'.plate[data-seat="{seat}"]').bounding_box() for seat in range(4)
    )
    assert left["x"] < me["x"] == partner["x"] < right["x"]
    assert partner["y"] < right["y"] < me["y"]
    assert faces(player, "hand0") == ["3d", "4s", "5c-manilha"]
    assert (faces(player, "hand2"), faces(player, "vira")) == (["back"] * 3, ["4d"])
    player.sees("Sai", '.plate[data-seat="0"]')
    button = player.page.get_by_role("button", name="TRUCO!").bounding_box()
    assert button["y"] + button["height"] < 720
    assert player.fits()


@pytest.mark.server_only
def test_the_button_rises_from_truco_to_doze(visit):
    player = visit()
    [rival] = sit(player, dealt("3d / 2d"), ["me", "open"])
    for label in ("TRUCO!", "NOVE!"):
        number = player.settle()
        player.press(label)
        player.settle(number)
        rival.play("raise")
    player.sees("DOZE!", "#board")
    expect(player.page.locator("#choices button")).to_have_text(["Accept", "Run"])


@pytest.mark.server_only
def test_a_card_goes_face_down_by_the_switch(visit):
    player = visit(phone=True)
    [rival] = sit(player, dealt("3d 2d 4s / Ks", "3d, Ks"), ["me", "open"])
    player.press("Face down")
    player.press("2 of diamonds, face down")
    player.sees("You played a card face down.", "#news")
    assert rival.now()["view"]["tricks"][1] == ["?", None]


@pytest.mark.server_only
def test_a_signal_reaches_the_partners_plate(visit):
    player = visit()
    _, partner, _ = sit(player, dealt(HANDS), ["me", "open", "open", "open"])
    partner.act("signal three")
    player.sees("Signal: A three", '.plate[data-seat="2"]')
    player.page.get_by_text("Signal to partner").click()
    player.press("Leave it to me")
    player.sees("Leave it to me", '.plate[data-seat="0"]')
    assert partner.now()["view"]["calls"][0] == "mine"


def test_a_shared_phone_shows_cards_only_to_whoever_says_it_is_theirs(visit):
    player = visit(phone=True)
    sit(player, dealt("3d 2d 4s / Ks Qs 4h"), ["me", "me"])
    for number, cards, label in ((1, "2d 3d 4s", "3 of diamonds"), (2, "4h Ks Qs", "4 of hearts")):
        player.sees(f"Pass the phone to Player {number}", "#headline")
        player.settle()
        assert set(faces(player, "hand")) == {"back"}
        player.press(f"I am Player {number}: show my cards")
        expect(player.page.get_by_role("button", name=label)).to_be_visible()
        assert faces(player, f"hand{number - 1}") == cards.split()
        player.press(label)


@pytest.mark.server_only
def test_friends_choose_their_partners(visit):
    host, friend = visit(), visit(phone=True)
    host.page.goto("/games/truco")
    host.page.get_by_label("Friends, by link").check()
    host.page.get_by_label("Player 4, an opponent").select_option("hard")
    host.page.get_by_label("Your nickname").fill("Ana")
    host.press("Play")
    host.settle()
    friend.page.goto(host.page.url)
    friend.page.get_by_label("With Ana").check()
    friend.press("Take the seat")
    friend.sees("Partner", '.plate[data-seat="0"]')
    host.sees("Bot 4", '.plate[data-seat="3"]')


@pytest.mark.server_only
def test_the_pause_between_hands_is_nobodys_turn_and_a_whitewash_is_named(visit):
    player = visit()
    [rival] = sit(player, dealt("3d / 2d", score=(10, 0)), ["me", "open"])
    rival.act("give up")
    player.sees("Dealing…", "#headline")
    player.sees("Mão de onze", "#phase")
    rival.act("give up")
    player.sees("You won!", "#headline")
    player.sees("truco", "#detail")


def test_a_finished_match_is_reviewed(visit):
    player = visit(phone=True)
    state = dealt("5c 5h 3d / Kd Ks 6s", "3d, raise, fold")
    table = player.enter(player.server.play_on(recorded(state), ["me", "easy"]))
    expect(player.page.locator("#review")).to_be_hidden()
    table.post("resign")
    player.page.get_by_role("link", name="Review the match").click()
    player.sees("Luck of the deal")
    expect(player.page.locator(".hand[open] .mistake")).to_contain_text("Run")
    assert player.fits()
