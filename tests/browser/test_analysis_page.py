import pytest
from playwright.sync_api import expect

from tests.support.server import TableClient, problem

SMALL = {"rules": "standard", "options": {"size": "3x3"}}


def rest(visitor):
    visitor.page.wait_for_selector('main[aria-busy="false"][data-reviewed]')


def test_after_a_game_a_mistake_is_shown_and_the_better_move_can_be_tried(visit):
    visitor = visit(phone=True)
    page = visitor.page
    visitor.sit("fanorona", actions="a1-b2A", **SMALL).post("resign")
    page.get_by_role("link", name="Analyse the game").click()
    rest(visitor)
    expect(page.locator("#graph .blunder")).to_have_count(1)
    expect(page.locator("#moves .blunder")).to_have_text("a1-b2A")
    visitor.press("Next mistake")
    visitor.sees("Blunder: a1-b2A. Better was")
    visitor.sees("proved")
    assert visitor.marked("hint")
    visitor.press("Try the best move")
    visitor.sees("Your line: ")
    rest(visitor)
    assert visitor.fits()
    visitor.press("Back to the game")
    visitor.sees("Blunder")


def test_an_uploaded_record_is_analysed_and_explored_on_the_board(visit, server):
    made = server.http.post("/api/tables/import", content='[Game "oware"] A a B b C c D d E').json()
    visitor = visit()
    visitor.enter(TableClient(server, **made))
    visitor.page.get_by_role("link", name="Analyse the game").click()
    rest(visitor)
    assert visitor.page.locator("#graph .area").get_attribute("d").count("L") == 10
    visitor.page.keyboard.press("Home")
    rest(visitor)
    visitor.page.mouse.click(*visitor.centre("F"))
    visitor.sees("Your line: F")
    expect(visitor.page.locator("#lines li")).to_have_count(3)
    visitor.press("Back to the game")
    visitor.page.reload()
    visitor.page.locator("#variations").get_by_role("button", name="F", exact=True).click()
    visitor.sees("Your line: F")
    visitor.press("Remove this variation")
    expect(visitor.page.locator("#variations")).to_be_hidden()


def test_a_mistake_lowers_accuracy_and_is_set_again_as_a_puzzle(visit):
    visitor = visit(phone=True)
    page, table = visitor.page, visitor.sit("fanorona", actions="a1-b2A", **SMALL)
    page.goto(f"/tables/{table.id}/analysis")
    rest(visitor)
    assert int(page.locator("#summary b").first.text_content().rstrip("%")) < 20
    visitor.press("Learn from your mistakes")
    for origin, verdict in (("a1", "That is what was played"), ("c1", "Well done!")):
        visitor.sees("Find a better move.")
        rest(visitor)
        assert (visitor.marked("hint"), page.locator("#lines").is_hidden()) == ([], True)
        for spot in (origin, "b2"):
            visitor.spot(spot).dispatch_event("click")
        visitor.sees(verdict)
        visitor.press("Try again" if origin == "a1" else "Next")
    visitor.sees("You found a better move in 1 of 1.")


@pytest.mark.server_only
def test_a_game_between_people_is_not_analysed_while_it_is_on(server):
    host, _ = server.pair()
    asked = server.http.get(f"/ui/tables/{host.id}/reviews?start=0", headers=host.headers)
    assert problem(asked) == (409, "still_playing")
