import pytest
from playwright.sync_api import expect

from tests.games.dice.tables import recorded


def sit(player, record, seats):
    host = player.server.play_on(record, seats)
    guests = [host.join(nickname=f"Guest {n}") for n, seat in enumerate(seats) if seat == "open"]
    player.enter(host)
    return host, *guests


def test_a_stake_is_a_tap_or_the_slider_and_the_dice_tumble(visit):
    player = visit(phone=True, reduced_motion="no-preference")
    table, *_ = sit(player, recorded("crepe"), ["me"] * 3)
    player.sees("no money", "#footnote")
    player.sees("Bank", '.plate[data-seat="0"]')
    player.page.get_by_role("slider", name="Chips").fill("37")
    player.press("Stake 37")
    player.sees("Player 3", "#headline")
    player.press("20")
    player.sees("Player 2", "#headline")
    player.press("Stay out")
    player.press("Throw the dice")
    player.page.wait_for_function(
        "() => document.querySelector('[data-at=die0]').getAnimations().length"
    )
    throw = table.now()["view"]["throw"]
    player.sees(f"Player 1 threw {throw}", "#news")
    assert "die0" in player.marked(f"die-{throw[0]}")
    assert player.fits()


@pytest.mark.server_only
def test_a_side_bet_is_offered_at_fair_odds_and_taken_on_another_device(visit):
    player, friend = visit(phone=True), visit()
    _, guest, _ = sit(player, recorded("crepe", "stake 5, cover 5, 3-3"), ["me", "open", "open"])
    friend.enter(guest)
    assert player.marked("point") == ["point6"]
    player.press("Offer a side bet")
    expect(player.page.get_by_label("Free bet")).to_have_count(0)
    player.page.get_by_label("Barra Pesada 3-3").check()
    player.sees("Chance 9.1% (1/11) · fair at 1 to 10", "#quote")
    player.page.get_by_role("spinbutton", name="Your stake").fill("2")
    expect(player.page.get_by_label("The taker's stake")).to_have_value("20")
    player.press("Offer")
    friend.sees("Player 1: 9.1% chance (1/11)", "#panels")
    friend.press("Take, for 20")
    player.sees("Guest 1 took bet 1: Barra Pesada 3-3.", "#news")


def test_a_referee_taps_in_throws_voids_one_and_undoes_a_slip(visit):
    player = visit(phone=True)

    def press(*names):
        number = player.settle()
        for name in names:
            player.press(name)
        player.settle(number)

    player.page.goto("/games/crepe")
    player.page.get_by_label("Players", exact=True).fill("2")
    player.page.get_by_label("People on this device").check()
    player.page.get_by_label("Referee mode").check()
    player.press("Play")
    player.sees("Referee mode", "#refereed")
    for names in (("6", "6"), ("1", "2"), ("10",), ("10",), ("The throw was void",), ("3", "4")):
        press(*names)
    player.sees(
        "Player 1 threw 4-3: 7 on the first throw wins for the bank; Player 2 paid 10 to Player 1.",
        "#news",
    )
    press("Undo")
    press("2", "4")
    assert player.marked("point") == ["point6"]
    player.press("Offer a side bet")
    player.page.get_by_label("Who offers").select_option(label="Player 2")
    player.page.get_by_label("Free bet").check()
    player.page.get_by_label("The bet, in words").fill("<i>rain</i>")
    press("Offer")
    for name in ("Player 1: Take, for 5", "Player 1: I lost", "Player 2: I won"):
        player.sees("<i>rain</i>", "#panels")
        press(name)
    player.sees("95 chips", '.plate[data-seat="1"]')


def test_the_ladder_marks_the_throw_to_beat(visit):
    player = visit(locale="pt-BR")
    sit(player, recorded("civis", "limit 5, stake 5, stake 5, 3-3"), ["me"] * 3)
    player.sees("Seis Martelo Vermelho", "#board")
    player.sees("É preciso superar: Três Comprido (3-3).", "#detail")
    assert player.marked("beat") == ["rung0-5"]


@pytest.mark.server_only
def test_a_player_leaves_and_sits_down_where_the_bank_comes_last(visit):
    player = visit()
    _, leaver, _ = sit(player, recorded("crepe"), ["me", "open", "open"])

    def left_of(seat):
        return player.page.locator(f'.plate[data-seat="{seat}"]').bounding_box()["x"]

    assert left_of(1) < left_of(0) < left_of(2)
    leaver.act("leave")
    player.sees("Away", '.plate[data-seat="1"]')
    leaver.act("sit")
    player.sees("Guest 1 sat down.", "#news")
    assert left_of(2) < left_of(0) < left_of(1)
    player.page.get_by_text("Leave the table", exact=True).click()
    player.press("Get up, and keep the chips")
    player.press("Sit down")
    player.sees("You sat down.", "#news")


def test_the_odds_page_shades_the_throws_and_plots_a_simulation(visit):
    reader = visit(phone=True)
    page = reader.page
    page.goto("/odds/crepe")
    reader.sees("244/495")
    page.get_by_label("This before that").check()
    page.get_by_label("You win with").select_option("double")
    page.get_by_label("You lose with").select_option("total 8")
    reader.sees("Fair stakes: 5 against 4. The stakes return with chance 1/10.", "#fair")
    counts = [page.locator(f".falls .{result}").count() for result in ("win", "lose", "tie")]
    assert counts == [5, 4, 1]
    page.locator('[data-throw="2-1"]').first.click()
    reader.sees("7/12 = 58.3%", "#chance")
    page.get_by_role("combobox", name="Bet").select_option("ponto 4")
    reader.press("Play a million rounds")
    reader.sees("of 1,000,000 rounds: 33.", "#summary")
    expect(page.locator("#bankrolls .path")).to_have_count(10)
    assert reader.fits()


@pytest.mark.server_only
def test_an_offer_leaves_the_throws_sentence_and_the_buttons_where_they_are(visit):
    phone, laptop = visit(phone=True), visit()
    host, guest, _ = sit(phone, recorded("crepe", "stake 5, cover 5, 3-3"), ["me", "open", "open"])
    laptop.enter(host)
    buttons = [player.page.locator("#choices button") for player in (phone, laptop)]
    before = [button.bounding_box() for button in buttons]
    guest.act("offer race double before total 8 5:4")
    for player in (phone, laptop):
        player.sees("You threw 3-3: the point is 6. Guest 1 offered bet 1", "#news")
        player.sees("Guest 1: 50.0% chance (1/2)", "#panels")
    assert [button.bounding_box() for button in buttons] == before
