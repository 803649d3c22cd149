def counters(player):
    return sorted(map(int, player.page.locator("#board .counters text").all_text_contents()))


def test_oware_previews_a_sowing_and_drops_the_seeds_one_by_one(visit):
    player = visit(reduced_motion="no-preference")
    player.sit()
    player.spot("E").hover()
    assert (player.marked("badge"), player.marked("landing")) == (["F", "a", "b", "c"], ["c"])
    player.page.evaluate("""() => {
        window.held = new Set();
        const count = () => held.add(document.querySelectorAll('.pieces [data-at="E"]').length);
        new MutationObserver(count).observe(document.querySelector(".pieces"), {childList: true});
    }""")
    player.play("E")
    assert player.page.evaluate("[...held]") == [3, 2, 1, 0]
    assert counters(player) == [0] * 3 + [4] * 7 + [5] * 4
    assert (player.marked("last"), player.marked("playable")) == (["E"], list("abcdef"))


def test_holding_a_finger_on_a_pit_previews_and_a_tap_plays(visit):
    player = visit(phone=True)
    table = player.sit()
    touch = player.tab.context.new_cdp_session(player.tab)
    x, y = player.centre("A")
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    player.page.wait_for_timeout(600)
    assert player.marked("landing") == ["E"]
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.spot("B").tap()
    player.settle(0)
    assert (player.moves(), table.now()["number"]) == (["B"], 1)


def test_fanorona_asks_which_capture_only_when_both_apply(visit):
    player = visit()
    player.sit("fanorona")
    assert player.marked("movable") == ["d2", "d3", "e2", "f2"]
    for point in ("d3", "e3"):
        player.spot(point).click()
    choices = player.page.locator("#choices button").all_text_contents()
    assert choices == ["Approach: take 1", "Withdraw: take 1"]
    player.spot("c3").click()
    player.settle(0)
    assert player.moves() == ["d3-e3W"]

    player.sit("fanorona")
    for point in ("e2", "e3"):
        player.spot(point).click()
    player.settle(0)
    assert player.moves() == ["e2-e3A"]


def test_fanorona_shows_the_chain(visit):
    player = visit()
    player.sit("fanorona", actions="e2-e3A f4-e5W")
    assert (player.marked("barred"), player.marked("selected")) == (["f4"], ["e5"])
    assert player.page.locator("#board .scene line").count() == 1
    player.press("End the turn")
    player.sees("Turn: Light")


def test_a_drag_plays_and_a_wrong_drop_puts_the_piece_back(visit):
    player = visit()
    player.sit("fanorona")
    piece = player.page.locator('.pieces [data-at="e2"]')
    home = piece.get_attribute("style")
    player.spot("e2").drag_to(player.spot("a5"))
    assert (piece.get_attribute("style"), player.moves()) == (home, [])
    player.spot("e2").drag_to(player.spot("e3"))
    player.settle(0)
    assert player.moves() == ["e2-e3A"]


def test_the_keyboard_plays(visit):
    player = visit()
    player.sit("fanorona")
    for point in ("e2", "e3"):
        player.spot(point).press("Enter")
    player.settle(0)
    assert player.moves() == ["e2-e3A"]


def test_flipping_turns_the_board_round(visit):
    player = visit()
    player.sit("fanorona")
    corner = player.centre("a1")
    player.press("Flip")
    player.sees("Dark", "#near")
    assert player.centre("i5") == corner


def test_ultimate_marks_the_open_region_on_either_theme(visit):
    player = visit()
    player.sit("ultimate", actions="f6")
    player.sees("Ethiopia · Somalia", "#board")
    player.sees("north-east region")
    player.press("Theme")
    player.page.get_by_text("Ethiopia").wait_for(state="detached")
    player.page.reload()
    player.settle()
    assert (player.marked("open"), player.page.get_by_text("Ethiopia").count()) == (["ne"], 0)


def test_hands_the_phase_a_mill_and_the_removable_pieces_are_shown(visit):
    player = visit()
    player.sit("morabaraba", actions="a1 a7 d1 d7 c3 g7 xc3 c3 b6")
    player.sees("Placing phase")
    player.sees("3 on the board, 8 in hand", "#near")
    assert player.marked("light").count("hand0") == 8
    player.play("g1")
    assert player.page.locator("#board .scene line").count() == 2
    assert player.marked("removable") == ["b6"]


def test_a_mullah_and_a_compulsory_capture_are_shown(visit):
    player = visit()
    player.sit("fetaix", position="....b/w..../..b../...../....w w")
    player.play("a4-a5")
    assert player.marked("light-crowned") == ["a5"]
    player.play("e5-e4")
    player.sees("A capture is compulsory")
    assert (player.marked("selected"), player.marked("capture")) == (["a5"], ["d2"])


def test_a_warning_comes_as_the_quiet_limit_nears(visit):
    player = visit()
    player.sit("alquerque", position="....b/...../...../...../w.... w quiet=79")
    assert player.page.locator("#warning").is_hidden()
    player.play("a1-a2")
    player.sees("The game ends in 20 turns unless there is a capture.")
