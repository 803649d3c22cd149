import re

import pytest
from playwright.sync_api import expect

import ludoteca
from tests.games.four_hours.fields import DR, recorded, scenario


def tap(player, *hexes):
    number = player.settle()
    for at in hexes:
        player.page.mouse.click(*player.centre(at))
    player.settle(number)


def press(player, *names):
    number = player.settle()
    for name in names:
        player.press(name)
    player.settle(number)


@pytest.mark.server_only
def test_a_first_turn_is_guided_shows_zones_and_the_odds_and_warns_of_an_idle_phase(visit):
    player = visit(phone=True)
    host = player.server.play_on(recorded("A0402 B0303 W0404"), ["me", "open"])
    host.join()
    player.enter(host)
    player.sees("win by standing on two towns", "#guide")
    zone = player.page.locator('use[href="#shape-zone"][data-at="0403"]')
    expect(zone).to_be_hidden()
    player.press("End the movement")
    player.sees("You have not moved any unit.", "#doubt-dialog")
    player.press("Keep playing")
    player.page.mouse.click(*player.centre("0402"))
    expect(zone).to_be_visible()
    assert "0403" in player.marked("target")
    tap(player, "0401")
    player.sees("enemy's zones", "#guide")
    press(player, "Undo the last step")
    tap(player, "0402", "0403")
    tap(player, "0303", "0304")
    press(player, "End the movement")
    tap(player, "0404")
    assert (player.marked("join"), player.marked("column")) == (["0304", "0403"], ["cell0-2"])
    player.sees("With A + B: differential +1", "#panels")
    expect(player.page.locator(".chances .figure")).to_have_text(["1/6", "1/2", "1/6", "1/6"])
    tap(player, "0403")
    player.sees("With A: differential +0", "#panels")
    press(player, "Roll the die")
    player.sees("A against W at +0. The die: ", "#moves")
    assert player.marked("row") == [f"cell{host.now()['view']['last_roll']['die']}-0"]
    assert host.post("take-back", number=host.now()["number"]).status_code == 409
    assert player.fits()


@pytest.mark.server_only
def test_the_defender_is_asked_to_retreat_and_then_the_attacker_to_advance(visit):
    attacker, defender = visit(), visit(phone=True)
    record = recorded("A0403 W0404", f"end, attack 0404, with 0403, roll, {DR}")
    host = attacker.server.play_on(record, ["me", "open"])
    defender.enter(host.join())
    attacker.enter(host)
    attacker.sees("Turn: Americans", "#headline")
    defender.sees("Choose where W retreats.", "#detail")
    defender.press("Skip the guide")
    tap(defender, "0405")
    attacker.sees("One attacker may advance into 0404.", "#detail")
    tap(attacker, "0404")
    defender.sees("A advanced into 0404.", "#news")
    press(attacker, "End the turn")
    defender.sees("Move any of your units.", "#detail")
    expect(defender.page.locator("#guide")).to_be_hidden()


def test_a_scenario_is_uploaded_previewed_and_kept_with_the_table(visit):
    player, text = visit(phone=True), scenario("A0403 W0404")
    page = player.page

    def upload(typed):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": typed.encode("utf-16")}
        page.locator("[type=file]").set_input_files(file)

    page.goto("/games/four-hours")
    page.get_by_text("Change the rules").click()
    upload(text.replace("0403", "0909"))
    player.sees("field 'A': the hex 0909 is off the map", ".document")
    upload(text)
    page.wait_for_function("() => document.querySelector('.document img').naturalWidth > 0")
    assert player.fits()
    player.press("Play")
    player.settle()
    player.sees("Drill", "#board")
    record = player.server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}/record").text
    assert '[Scenario "name = \\"Drill' in record


def test_a_large_map_is_magnified_for_a_finger(visit):
    player, text = visit(phone=True), scenario("A2010 W0404")
    text = re.sub(r"columns = .*", f"columns = {[20] * 20}", text)
    record = ludoteca.Record(ludoteca.load("four-hours", scenario=text), [])
    player.enter(player.server.play_on(record, ["me", "me"]))
    player.press("Magnify")
    assert player.spot("2010").bounding_box()["width"] > 30
    player.spot("2010").tap()
    player.spot("1910").tap()
    player.sees("A moved from 2010 to 1910.", "#news")
    assert player.fits()
