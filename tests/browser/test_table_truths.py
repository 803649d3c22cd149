"""What a table shows is true, and what must be answered is in view."""

import pytest
from playwright.sync_api import expect

import ludoteca
from ludoteca.learning.puzzle_files import shipped
from tests.browser.test_porradaria import sit as sit_at_porradaria
from tests.browser.test_porradaria import tap
from tests.support.room import RoomClient
from tests.support.rules import random_states

SMALL_PHONE, ON_ITS_SIDE = {"width": 360, "height": 560}, {"width": 640, "height": 330}


def small(visit, size=SMALL_PHONE):
    visitor = visit(phone=True)
    visitor.page.set_viewport_size(size)
    return visitor


def in_view(visitor, selector):
    expect(visitor.page.locator(selector).first).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("game", ["truco", "porradaria"])
def test_saving_on_a_shared_phone_keeps_the_cards_back_until_the_end(visit, game):
    player = visit(phone=True)
    table = player.sit(game, options={"players": 2})
    player.press("Save")
    player.sees("waits for the game's end", "#save-dialog")
    expect(player.page.locator("#record-text")).to_have_value("")
    assert table.record().status_code == 200
    table.post("resign")
    player.press("Close")
    player.sees("resigned", "#detail")
    player.press("Save")
    expect(player.page.locator("#record-text")).not_to_have_value("")


def test_on_one_device_it_asks_who_resigns_and_the_tally_follows_the_person(visit):
    player = visit(phone=True)
    player.sit("truco", ["me"] * 4, nicknames=["Ana", "Bia"])
    player.press("Resign")
    expect(player.page.locator("#confirm-resign")).to_be_disabled()
    player.page.locator("#resigners").get_by_label("Bia").check()
    player.sees("and so does: Player 4.", "#resign-dialog")
    player.page.locator("#confirm-resign").click()
    player.sees("Bia resigned.", "#detail")
    player.press("Rematch")
    player.sees("Bia + Player 4: 0 · Player 3 + Ana: 1", "#series")


def test_partners_are_changed_at_a_rematch(visit, server):
    ana = server.open("truco", ["me", "open", "easy", "easy"], nickname="Ana")
    bia, player, other = ana.join(nickname="Bia"), visit(phone=True), visit()
    ana.post("resign")
    player.enter(ana)
    other.enter(bia)
    player.press("Change the teams")
    player.page.locator("#partners").get_by_label("Bia").check()
    player.page.locator("#confirm-teams").click()
    other.sees("Ana wants a rematch, with new teams: Ana + You", "#offer")
    other.press("Accept")
    other.sees("Games won", "#series")
    expect(other.page.locator(".plate", has_text="Ana")).not_to_contain_text("Opponent")


def test_a_rematch_reaches_a_watcher_and_an_asker_at_the_analysis(visit, server):
    (host, guest), asker, watcher = server.pair(actions="A"), visit(), visit()
    guest.post("resign")
    host.post("rematch")
    asker.hold("table", host.id, host.token, f"/tables/{host.id}/analysis")
    watcher.page.goto(f"/tables/{host.id}")
    guest.post("rematch")
    for visitor, words in ((asker, "You · North"), (watcher, "You are watching")):
        visitor.page.get_by_role("link", name="Go to the rematch").click()
        visitor.sees("Games won", "#series")
        visitor.sees(words)


def test_an_offer_moves_nothing_a_refusal_is_told_and_so_is_an_absence(visit, server):
    player, (host, guest) = small(visit), server.pair("seega")
    player.enter(host)
    expect(player.page.locator("#far .away")).to_be_visible()
    board = player.page.locator("#board").bounding_box()
    guest.post("draw")
    in_view(player, "#accept")
    assert player.page.locator("#board").bounding_box() == board
    player.press("No, thanks")
    expect(player.page.locator("#offer")).to_be_hidden()
    player.press("Draw")
    player.sees("Waiting for an answer")
    guest.post("decline")
    player.sees("Your opponent declined the draw.", "#notice")


def test_cancelling_an_invitation_loses_nothing(visit):
    player = visit(phone=True)
    player.sit("oware", ["me", "open"])
    player.press("Cancel")
    player.press("Cancel the invitation")
    player.sees("Invitation cancelled", "#headline")


def test_a_reload_does_not_win_back_a_puzzles_star(visit):
    number, puzzle = next((n, p) for n, p in enumerate(shipped("seega"), 1) if p.turns == 1)
    pupil = visit()
    pupil.page.goto(f"/games/seega/puzzles#{number}")
    pupil.sees("Your turn")
    pupil.press("Show the solution")
    pupil.sees("The solution:")
    pupil.page.reload()
    pupil.sees("Your turn")
    pupil.page.get_by_label("Or type your move").fill(" ".join(puzzle.solution))
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.locator("#stops [aria-current]")).to_have_class("solved")


def test_a_compulsory_pass_and_the_referees_undo_are_in_view(visit):
    player, game = small(visit), ludoteca.load("seega")
    states = (state for seed in range(99) for state in random_states(game, seed))
    blocked = next(s for s in states if [*map(s.action_name, s.legal_actions())] == ["pass"])
    player.sit("seega", position=blocked.position())
    for part in ("#board", "#choices button"):
        in_view(player, part)
    player.sit("crepe", ["me"] * 4, referee=True)
    for part in ("#take-back", "#pad"):
        in_view(player, part)


@pytest.mark.parametrize("size", [SMALL_PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_lessons_board_and_refusal_and_the_analysis_board_are_in_view(visit, size):
    player = small(visit, size)
    player.page.goto("/games/seega/lessons")
    player.sees("Your turn", "#verdict")
    board = player.page.locator("#board").bounding_box()
    player.spot("c3").tap()
    player.sees("The rules forbid that.")
    for part in ("#board", "#words"):
        in_view(player, part)
    assert player.page.locator("#board").bounding_box() == board
    table = player.server.open("seega", actions="a1")
    player.hold("table", table.id, table.token, f"/tables/{table.id}/analysis")
    player.page.wait_for_selector(".spot.live")
    in_view(player, "#board")


@pytest.mark.parametrize(("game", "spot"), [("ultimate", "e5"), ("four-hours", "0404")])
def test_small_spots_have_a_magnifier(visit, game, spot):
    player = small(visit)
    player.sit(game)
    in_view(player, "#magnify")
    player.press("Magnify")
    assert player.spot(spot).bounding_box()["width"] >= 47


def test_fanoronas_choice_marks_the_victims_of_both_ways(visit):
    player = visit(phone=True)
    player.sit("fanorona")
    for spot in ("d3", "e3"):
        player.spot(spot).tap()
    assert player.marked("victim") == ["c3", "f3"]


def test_porradarias_count_waits_for_a_tap(visit):
    player = small(visit)
    rival = sit_at_porradaria(player)
    tap(player, "Attack Rival", "lay chinelo-voador", "lay cozinha", "lay porrada-3", "Attack!")
    for action in ("fight", "lay redemoinho", "lay arraia", "lay porrada-2", "done", "pass"):
        rival.play(action)
    player.sees("Your turn", "#headline")
    expect(player.page.locator("#panels > :first-child h3")).to_have_text("Defence: Rival")
    player.sees("Combo!Flying Flip-Flop + Kitchen", "#panels")
    player.press("Continue")
    expect(player.page.locator("#panels > :first-child h3")).to_have_text("Your hand")


def test_my_games_puts_a_waiting_friend_first_and_can_be_tidied(visit, server):
    player, (host, _) = visit(phone=True), server.pair("dara")
    player.enter(host)
    player.sit("oware")
    player.page.goto("/my-games")
    expect(player.page.locator("#games li")).to_contain_text(["Dara", "Oware"])
    player.press("Remove from the list: Oware")
    player.page.reload()
    expect(player.page.locator("#games li")).to_contain_text(["Dara"])
    expect(player.page.locator("#games li")).to_have_count(1)


def test_a_pupil_is_told_how_things_stand_and_comes_back_by_the_home_page(visit, server):
    room, pupil, teacher = RoomClient(server), visit(phone=True), visit()
    ana, *_ = room.admit("Ana", "Bia", "Caio", "Duda")
    pupil.page.goto("/")
    code = room.do("POST", "/pupils/1/return-code")["return_code"]
    pupil.page.get_by_label("Have a code?").fill(code)
    pupil.press("Join")
    pupil.sees("Hello, Ana!")
    assert room.ask("GET", token=ana).status_code == 403
    room.do("POST", "/start-task", activity="worksheet")
    pupil.page.locator("[name=r11]").fill("9")
    pupil.press("Hand in")
    teacher.hold("teacher", room.id, room.token, f"/rooms/{room.id}/desk")
    teacher.sees("Ana ✓ finished 0/27")
    room.do("POST", "/end-task")
    pupil.sees("The task is over. You got 0 of 27.")
    room.start()
    pupil.settle()
    in_view(teacher, "#pupils")
    room.do("PATCH", "/pupils/1", absent=True)
    expect(pupil.page.get_by_text("You are marked as absent")).to_be_visible()
    room.do("PATCH", "/pupils/1", absent=False)
    pupil.press("Resign")
    pupil.page.locator("#confirm-resign").click()
    expect(pupil.page.get_by_text("Wait for the next round")).to_be_visible()
    pupil.page.get_by_role("link", name="Back to the class").click()
    pupil.sees("Your game is over: You lost")


def test_the_odds_are_linked_from_home_and_a_plan_has_a_print_button(visit):
    reader = small(visit)
    for path in ("/", "/games/crepe"):
        reader.page.goto(path)
        in_view(reader, 'a[href="/odds/crepe"]')
    reader.page.goto("/plans/jogos-africanos")
    reader.page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    reader.press("Print")
    expect(reader.page).to_have_title("printed")
