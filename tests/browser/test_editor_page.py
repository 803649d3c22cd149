import re

import pytest
from playwright.sync_api import expect

from tests.support.rules import at


def rest(visitor):
    visitor.page.wait_for_selector('main[aria-busy="false"]')


def put(visitor, tool, *spots):
    visitor.page.locator("#edits fieldset").first.get_by_label(tool, exact=True).check()
    for spot in spots:
        rest(visitor)
        visitor.spot(spot).dispatch_event("click")
    rest(visitor)


def test_a_position_is_set_up_survives_a_reload_and_is_played_from(visit):
    player = visit(phone=True)
    page = player.page
    page.goto("/games/fetaix")
    page.get_by_role("link", name="Set up a position").click()
    rest(player)
    player.press("Empty the board")
    player.sees("This position is impossible: the side that has just moved had already lost.")
    expect(page.get_by_role("button", name="Play from here")).to_be_disabled()
    put(player, "Light mullah", "a1")
    put(player, "Dark", "c5", "e4", "d2", "d2")
    page.reload()
    expect(page.get_by_label("The position as text")).to_have_value(
        "..b../....b/...../...../W.... w"
    )
    assert player.fits()
    with page.expect_download() as saved:
        player.press("SVG")
    assert saved.value.path().read_bytes().startswith(b"<svg")
    player.press("Link")
    assert "position=..b..%2F" in page.get_by_label("The link to this position").input_value()
    page.get_by_label("Easy").check()
    player.press("Play from here")
    player.play("a1-a3")
    assert player.marked("light-crowned") == ["a3"]


def test_oware_keeps_its_48_seeds_and_leads_to_analysis_and_back(visit):
    player = visit()
    page = player.page
    page.goto("/games/oware/editor?rules=abapa")
    rest(player)
    put(player, "+1", "A")
    player.sees("it has 49 seeds instead of 48")
    put(player, "0", "B", "c")
    page.get_by_label("Store: South").fill("5")
    page.get_by_label("North", exact=True).check()
    position = "5-0-4-4-4-4-4-4-0-4-4-4-5-2-N"
    expect(page.get_by_label("The position as text")).to_have_value(position)
    player.press("Analyse")
    expect(page.locator("#lines li")).to_have_count(3)
    page.locator("#lines button").first.click()
    player.sees("Your line: ")
    rest(player)
    action = page.locator("#variations button").first.text_content()
    page.get_by_role("link", name="Edit this position").click()
    after = at("oware", position, action, rules="abapa").position()
    expect(page.get_by_label("The position as text")).to_have_value(after)
    expect(page.get_by_label("Abapa")).to_be_checked()


@pytest.mark.server_only
def test_a_late_reply_does_not_undo_a_later_edit(visit):
    player = visit()
    page, held = player.page, []
    page.goto("/games/oware/editor")
    rest(player)
    page.route("**/ui/editor", lambda route: held.append(route))
    page.get_by_role("button", name="Empty the board").click()
    page.get_by_label("North", exact=True).check()
    for answered in range(2):
        while len(held) == answered:
            page.wait_for_timeout(10)
        expect(page.get_by_label("North", exact=True)).to_be_checked()
        held[answered].continue_()
    expect(page.get_by_label("The position as text")).to_have_value(re.compile(r"^0-0-.*-N$"))


@pytest.mark.server_only
def test_a_broken_link_says_why_and_other_rules_may_bring_another_board(visit):
    player = visit()
    player.page.goto("/games/fanorona/editor?position=<b>")
    player.sees("That is not a position of this game: it needs 5 ranks")
    player.page.get_by_text("Change the rules").click()
    player.page.get_by_role("combobox", name="Board").select_option(label="3 by 3")
    expect(player.page.get_by_label("The position as text")).to_have_value("bbb/b.w/www w")
