"""A pupil's work reaches the teacher, whatever the keyboard and the Wi-Fi do."""

import pytest
from playwright.sync_api import expect

from tests.support.room import RoomClient, marks, sheet_answers


@pytest.fixture
def task(visit, server):
    def start(activity):
        room, pupil = RoomClient(server), visit(phone=True)
        [token] = room.admit("Ana")
        room.do("POST", "/start-task", activity=activity)
        pupil.hold("pupil", room.id, token, f"/rooms/{room.id}")
        pupil.page.wait_for_url("**/task")
        return room, pupil, token

    return start


def lose_reply(route):
    route.fetch()
    route.abort()


def test_enter_goes_to_the_next_cell_and_uses_no_hand_in(task):
    room, pupil, token = task("worksheet")
    pupil.sees("Hand-ins left: 5.")
    pupil.press("Hand in")
    pupil.sees("The sheet is blank")
    pupil.page.get_by_label("R[1, 1]", exact=True).focus()
    for answer in sheet_answers(room, token).values():
        pupil.page.keyboard.type(f"{answer}\n")
    pupil.sees("Hand-ins left: 5.")
    pupil.page.get_by_role("button", name="Hand in").dblclick()
    pupil.sees("Right so far: 13 of 27")
    pupil.sees("Hand-ins left: 4.")


def test_a_draft_shows_on_another_phone_and_its_last_keys_are_collected(task, visit):
    room, pupil, token = task("worksheet")
    right, other = sheet_answers(room, token), visit(phone=True)
    pupil.page.route("**/draft", lose_reply, times=1)
    pupil.page.locator("[name=r11]").fill(right["r11"])
    pupil.sees("Saved.")
    other.hold("pupil", room.id, token, f"/rooms/{room.id}/task")
    expect(other.page.locator("[name=r11]")).to_have_value(right["r11"])
    other.page.locator("[name=r12]").fill(right["r12"])
    room.start()
    other.settle()
    assert marks(room)[0][5] == "2"


def test_no_throw_is_lost_or_doubled_by_a_lost_reply_or_a_reload(task):
    room, pupil, token = task("dice")
    pupil.page.route("**/throws", lose_reply, times=1)
    for face in "3434":
        pupil.press(face)
    pupil.sees("Throw 2: 3 + 4")
    pupil.page.route("**/throws", lose_reply)
    for face in "1166":
        pupil.press(face)
    pupil.sees("Still to be sent: 2")
    pupil.page.reload()
    pupil.page.unroute_all(behavior="ignoreErrors")
    pupil.sees("Throw 4: 6 + 6")
    room.work(token, "POST", "/throws", known=4, faces=[2, 2])
    for face in "56":
        pupil.press(face)
    pupil.sees("Throw 6: 5 + 6")
    thrown = room.work(token, "GET").json()["throws"]
    assert thrown == [[3, 4], [3, 4], [1, 1], [6, 6], [2, 2], [5, 6]]
