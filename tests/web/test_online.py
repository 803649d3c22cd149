"""Playing across devices."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import TableClient, hear, problem


def test_a_guest_joins_by_the_code_and_each_holds_one_seat(server):
    host = server.open(seats=["open", "me"], nickname="  Ana\u200b  Luísa ")
    code = host.now()["code"]
    joined = server.http.post(f"/api/tables/{code[:4]} {code[4:]}/join").json()
    assert (set(joined), joined["seat"]) == ({"seat", "token"}, 0)
    guest = host.with_token(joined["token"])
    now = guest.now()
    assert (now["seats"], now["code"]) == (["me", "person"], None)
    assert now["players"][1]["nickname"] == "Ana Luísa"
    assert problem(host.post("actions", number=0, action="A")) == (403, "wrong_seat")
    assert problem(host.get(seat=0)) == (403, "wrong_seat")
    assert problem(host.post("join")) == (409, "table_full")
    assert guest.play("A")["number"] == 1
    assert guest.token not in host.get().text


def test_people_who_join_at_once_get_different_seats(server):
    host = server.open(seats=["open", "open"])
    with ThreadPoolExecutor(8) as pool:
        answers = [response.json() for response in pool.map(lambda _: host.post("join"), range(8))]
    assert sorted(answer["seat"] for answer in answers if "seat" in answer) == [0, 1]
    assert host.now()["held"] == []


@pytest.mark.parametrize("nickname", ["a" * 25, " \u200b\n"])
def test_a_nickname_must_be_short_and_visible(server, nickname):
    assert problem(server.open(seats=["me", "open"]).post("join", nickname=nickname)) == (
        422,
        "bad_nickname",
    )


def test_moves_and_who_is_connected_arrive_live(server):
    host, guest = server.pair()
    with guest.socket() as live:
        with host.socket(), host.with_token(None).socket():
            hear(live, lambda now: now["players"][0]["connected"] and now["spectators"] == 1)
            host.play("C")
            assert hear(live, lambda now: now["number"] == 1)["legal"] == list("abcdef")
        hear(live, lambda now: not now["players"][0]["connected"] and not now["spectators"])


def test_a_take_back_needs_consent(server):
    host, guest = server.pair(actions="A")
    guest.play("a")
    assert host.post("take-back", number=2).json()["offer"] == {
        "proposal": "take_back",
        "seats": [0],
    }
    assert host.post("take-back", number=2).json()["number"] == 2
    assert guest.post("take-back", number=2).json()["view"]["pits"] == [4] * 12


def test_an_offer_that_was_declined_waits_for_a_move(server):
    host, guest = server.pair(actions="A")
    host.post("take-back", number=1)
    assert guest.post("decline").json()["offer"] is None
    assert problem(host.post("take-back", number=1)) == (409, "already_declined")
    guest.play("a")
    assert host.post("take-back", number=2).status_code == 200


def test_a_draw_offer_outlives_ones_own_move_but_not_the_others(server):
    host, guest = server.pair()
    host.post("draw")
    assert host.play("A")["offer"]["proposal"] == "draw"
    assert guest.play("a")["offer"] is None
    assert guest.post("draw").json()["outcome"] is None
    assert host.post("draw").json()["outcome"] == {"returns": [0, 0], "reason": "agreement"}
    assert problem(server.open(seats=["me", "easy"]).post("draw")) == (409, "no_one_to_ask")


def test_offers_cannot_pile_up(server):
    host, _ = server.pair(actions="A")
    host.post("draw")
    assert problem(host.post("take-back", number=1)) == (409, "offer_standing")
    host.post("decline")
    assert problem(host.post("draw")) == (409, "already_declined")


def test_a_rematch_needs_both_and_changes_sides(server):
    host, guest = server.pair(rules="abapa", clock={"days": 3})
    assert problem(host.post("rematch")) == (409, "no_rematch")
    host.post("resign")
    assert host.post("rematch").json()["rematch"] is None
    again = guest.post("rematch").json()["rematch"]
    assert host.post("rematch").json()["rematch"] == again
    now = TableClient(server, again, guest.token).now()
    assert (now["held"], now["options"]["feeding"], now["clock"]["running"]) == ([0], True, 0)


def test_only_set_phrases_are_said_and_not_too_often(server):
    host, _ = server.pair()
    assert problem(host.post("say", phrase="call me")) == (422, "bad_phrase")
    assert host.post("say", phrase="hello").json()["number"] == 0
    assert problem(host.post("say", phrase="hello")) == (409, "too_soon")
    assert problem(host.with_token(None).post("say", phrase="hello")) == (403, "wrong_seat")


def test_hints_are_off_between_friends_unless_asked_for(server):
    assert problem(server.pair()[0].post("hint")) == (403, "no_hints")
    assert server.pair(hints=True)[0].post("hint").status_code == 200


def test_the_server_calls_time(server):
    host, guest = server.pair(clock={"seconds": 2}, actions="A")
    with guest.socket() as live:
        guest.play("a")
        server.skip(1.9)
        guest.post("say", phrase="hello")
        assert hear(live, lambda now: now["outcome"])["outcome"] == {
            "returns": [-1, 1],
            "reason": "timeout",
        }
    assert problem(host.post("actions", number=3, action="B")) == (422, "game_over")


@pytest.mark.parametrize("clock", [{}, {"seconds": 0}, {"days": 99}, {"seconds": 60, "days": 1}])
def test_a_clock_is_bounded(server, clock):
    body = {"game": "oware", "seats": ["me", "open"], "clock": clock}
    assert problem(server.http.post("/api/tables", json=body)) == (422, "bad_request")


def test_the_host_gives_an_open_seat_to_a_bot(server):
    host = server.open(seats=["open", "me"])
    host.post("seats/0", to="easy")
    assert (host.my_turn()["number"], problem(host.post("join"))) == (1, (409, "table_full"))


@pytest.mark.once
def test_an_abandoned_seat_goes_to_a_bot_and_its_owner_takes_it_back(server):
    long_open = server.open(seats=["me", "open"])
    host, guest = server.pair(actions="A")
    stayer, present = server.pair()
    with present.socket() as live:
        live.recv()
        assert problem(host.post("seats/1", to="easy")) == (409, "not_abandoned")
        assert problem(guest.with_token(None).post("seats/0", to="easy")) == (403, "not_host")
        server.skip(20)
        assert host.post("seats/1", to="easy").status_code == 200
        assert problem(stayer.post("seats/1", to="easy")) == (409, "not_abandoned")
    long_open.join()
    assert problem(long_open.post("seats/1", to="easy")) == (409, "not_abandoned")
    assert host.my_turn()["number"] == 2
    assert problem(host.post("seats/1", to="me")) == (403, "wrong_seat")
    assert guest.post("seats/1", to="me").json()["seats"] == ["person", "me"]
    host.play(host.now()["legal"][0])
    assert guest.now()["legal"]
