import pytest
from playwright.sync_api import expect

from tests.support.postgresql import free_port
from tests.support.server import Server


def invite(host, game="oware", clock="No clock"):
    host.page.goto(f"/games/{game}")
    host.page.get_by_label("A friend").check()
    host.page.get_by_label("Your nickname").fill("<b>Ana")
    host.page.get_by_label("Clock").select_option(label=clock)
    host.press("Play")
    expect(host.page.locator("#invitation .link")).not_to_have_value("")
    return host.page.locator("#invitation .link").input_value()


def accept(guest):
    guest.page.get_by_label("Your nickname").fill("Bia")
    guest.press("Take the seat")
    guest.sees("Bia · ", "#near")


def test_friends_meet_by_code_over_plain_http_and_play(visit, tmp_path):
    port = free_port()
    lan = Server(
        tmp_path / "a.db",
        flags=["--no-browser", "--lan", "--public-url", f"http://class.test:{port}"],
    )
    lan.port = port
    with lan:
        lan.url = f"http://class.test:{port}"
        host, guest = visit(at=lan), visit(phone=True, at=lan)
        assert invite(host, clock="5 min, plus 3 s a move").startswith(f"{lan.url}/tables/")
        assert host.page.evaluate("navigator.clipboard") is None
        host.press("Copy")
        host.sees("Copied")
        assert host.page.locator(".qr").evaluate("image => image.decode().then(() => true)")

        guest.page.goto("/")
        guest.page.get_by_label("Have a code?").fill(host.page.locator(".code").inner_text())
        guest.press("Join")
        accept(guest)
        guest.sees("<b>Ana · South", "#far")
        expect(host.page.locator("#far").get_by_label("Connected", exact=True)).to_be_visible()
        host.play("C")
        guest.sees("Your turn")
        guest.play("a")
        host.sees("4:5", "#near .clock")
        assert guest.fits()

        guest.press("Say")
        guest.press("Nice move!")
        host.sees("Nice move!", "#far")
        guest.press("Take back")
        host.sees("asks to take back")
        host.press("Accept")
        guest.sees("Your turn")
        host.press("Draw")
        guest.press("Accept")
        host.sees("agreed to a draw")
        guest.press("Rematch")
        host.press("Accept")
        guest.sees("Bia · South", "#near")
        guest.sees("Your turn")

        guest.page.goto("/my-games")
        expect(guest.page.locator("#games li").first).to_contain_text("Your turn")
        expect(guest.page.locator("#games li").last).to_contain_text("Draw")


def test_a_phone_whose_line_dies_silently_comes_back_by_itself(visit):
    phone, lines = visit(phone=True), []

    def relay(page_side):
        server_side = page_side.connect_to_server()
        line = {"alive": True}
        lines.append(line)
        server_side.on_message(lambda message: line["alive"] and page_side.send(message))

    phone.page.route_web_socket("**/live*", relay)
    table = phone.sit()
    lines[0]["alive"] = False
    table.play("A")
    table.play("a")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.settle(1)
    assert (phone.moves(), len(lines)) == (["A", "a"], 2)


@pytest.mark.once
def test_the_host_lends_an_abandoned_seat_and_its_owner_takes_it_back(visit):
    host, guest = visit(), visit()
    link = invite(host)
    host.sees("Open to this network")
    guest.page.goto(link)
    accept(guest)
    host.play("C")
    guest.page.goto("/")
    host.press("Give the seat to the computer")
    host.sees("Your turn")
    guest.page.locator("#unfinished a").click()
    guest.press("Take my seat back")
    host.sees("Bia · North", "#far")


def test_a_wrong_code_is_explained(visit):
    guest = visit()
    guest.page.goto("/join?code=1234")
    guest.sees("That code leads nowhere")
