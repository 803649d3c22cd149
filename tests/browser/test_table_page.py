import pytest
from playwright.sync_api import expect


def test_side_level_and_rules_are_chosen_in_plain_words_and_remembered(visit, server):
    player = visit()
    page = player.page
    page.goto("/games/oware")
    for label in ("Easy", "North", "Abapa"):
        page.get_by_label(label).check()
    page.get_by_text("Change the rules").click()
    expect(page.get_by_label("You must leave your opponent a seed")).to_be_checked()
    page.get_by_label("each player keeps the seeds").uncheck()
    expect(page.get_by_label("Abapa")).not_to_be_checked()
    player.press("Play")
    player.sees("Your turn")
    table = server.http.get(page.url.replace("/tables", "/api/tables")).json()
    assert table["seats"] == ["easy", "person"]
    assert table["options"] == {"feeding": True, "leftovers": False, "grand_slam": False}
    assert player.centre("a")[1] > player.centre("A")[1]
    page.goto("/games/oware")
    expect(page.get_by_label("North")).to_be_checked()


def test_a_level_of_the_ladder_is_chosen_by_its_number(visit):
    player = visit(phone=True)
    player.page.goto("/games/dara")
    player.page.get_by_label("Level 3").check()
    assert player.fits()
    player.press("Play")
    player.sees("Computer · Level 3")
    player.play("c3")
    player.settle(1)
    assert len(player.moves()) == 2


def test_two_people_share_one_device(visit):
    player = visit()
    player.page.goto("/games/ultimate")
    player.page.get_by_label("Two people").check()
    player.press("Play")
    player.play("e5")
    player.sees("Turn: O")
    player.play("d4")
    assert player.moves() == ["e5", "d4"]


def test_take_back_hint_resign_and_rematch(visit):
    player = visit()
    player.sit(seats=["me", "easy"])
    player.play("C")
    player.settle(1)
    player.press("Take back")
    player.settle(2)
    assert (player.moves(), player.marked("seed").count("C")) == ([], 4)

    player.press("Hint")
    player.sees("Hint: ", "#detail")
    assert player.marked("hint")[0] in "ABCDEF"

    player.press("Resign")
    player.press("Keep playing")
    player.sees("Your turn")
    player.press("Resign")
    player.page.locator("#confirm-resign").click()
    player.sees("You lost")
    player.sees("You resigned.")

    player.press("Rematch")
    player.sees("You · North", "#near")
    player.sees("Your turn")


@pytest.mark.server_only
def test_a_reload_or_a_restart_loses_nothing(visit, own_server):
    player = visit(at=own_server)
    player.sit("fanorona", actions="e2-e3A f4-e5W")
    player.page.reload()
    player.sees("Capture again")
    own_server.kill()
    player.sees("The connection was lost")
    own_server.start()
    expect(player.page.locator("#alert")).to_be_hidden()
    player.play("stop")
    assert player.moves() == ["e2-e3A", "f4-e5W", "stop"]


def test_the_home_page_leads_back_to_an_unfinished_game(visit):
    player = visit()
    player.sit(actions="A")
    player.page.goto("/")
    player.page.locator("#unfinished").get_by_text("Oware").click()
    player.sees("Turn: North")


@pytest.mark.server_only
def test_a_link_without_the_token_only_watches(visit):
    table = visit().sit(actions="A")
    watcher = visit()
    watcher.page.goto(f"/tables/{table.id}")
    watcher.settle()
    table.play("a")
    watcher.settle(1)
    assert (watcher.moves(), watcher.marked("playable")) == (["A", "a"], [])


def test_the_language_follows_the_browser_and_then_the_switch(visit):
    player = visit(locale="pt-BR")
    player.sit(seats=["me", "easy"])
    player.sees("Sua vez")
    player.press("Dica")
    player.sees("Dica: ", "#detail")
    player.page.get_by_role("link", name="English").click()
    player.sees("Your turn")
    player.page.goto("/")
    player.sees("What shall we play?")


def test_the_rules_open_beside_the_game_with_its_options(visit):
    player = visit(phone=True)
    player.sit("fanorona", options={"win_at": 2})
    player.press("Rules")
    player.sees("down to two pieces, or fewer", "#rules-goal")
    expect(player.page.get_by_text("Leave only two pieces")).to_be_attached()


def test_on_a_wide_screen_the_game_goes_on_beside_its_rules(visit):
    player = visit()
    player.sit("oware", options={"feeding": True})
    player.press("Rules")
    player.sees("leaves your opponent a seed", "#rules-book")
    player.play("C")
    assert player.moves() == ["C"]
    expect(player.page.locator("#rules-book img").first).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#show-rules")).to_be_focused()


def test_the_rules_that_were_read_are_the_ones_set_up(visit):
    player = visit()
    player.page.goto("/games/oware/rules?rules=abapa")
    player.page.get_by_role("link", name="Play Oware").click()
    player.sees("leaves that row a seed", "#brief")
