import pytest

import ludoteca
from tests.games.dice.tables import recorded
from tests.support.server import eventually, hear, problem

POINT = "stake 10, cover 10, 4-2"


def refereed(server, seats, throws="6-6 6-5 2-1"):
    host = server.open("crepe", seats, options={"players": 3}, referee=True, pace=0)
    guests = [host.join() for seat in seats if seat == "open"]
    for throw in throws.split():
        host.play(throw)
    return host, *guests


def test_the_server_throws_and_nobody_names_the_dice(server):
    table = server.play_on(recorded("crepe", POINT), ["me"] * 3)
    number = table.now()["number"]
    assert problem(table.post("actions", number=number, action="4-2")) == (422, "must_roll")
    assert problem(table.act("void")) == (409, "not_refereed")
    assert table.play("roll")["number"] == number + 2
    assert problem(table.post("take-back", number=number + 2)) == (409, "nothing_to_take_back")


def test_a_referee_table_is_marked_to_all_and_any_player_enters_the_throws(server):
    host, guest = refereed(server, ["me", "open", "me"])
    host.play("stake 10")
    now = host.play("cover 10")
    assert (now["player"], len(now["legal"])) == (ludoteca.CHANCE, 21)
    watcher = host.with_token(None)
    assert (watcher.now()["referee"], watcher.now()["legal"]) == (True, [])
    assert guest.act("void").status_code == 200
    assert guest.play("6-1")["view"]["chips"] == [110, 100, 90]
    assert ludoteca.read_records(host.record().text)[0].tags["Dice"] == "real"


def test_a_slip_is_undone_with_all_that_it_settled_and_the_bots_did_after_it(server):
    [host] = refereed(server, ["me", "hard", "hard"])
    host.play("stake 10")
    before = host.my_turn()["view"]
    host.play("3-1")
    host.play("4-3")
    eventually(lambda: host.now()["view"]["stake"] != 10 and host.my_turn())
    for _ in range(2):
        eventually(lambda: host.post("take-back", number=host.now()["number"]).status_code == 200)
    after = host.now()["view"]
    assert [after[name] for name in ("covers", "banker", "point")] == [before["covers"], 0, None]


def test_across_devices_a_slip_is_undone_by_consent(server):
    host, guest = refereed(server, ["me", "open", "me"])
    number = host.now()["number"]
    assert guest.post("take-back", number=number).json()["view"]["banker"] == 0
    assert host.post("take-back", number=number).json()["view"]["banker"] is None


def test_an_act_makes_no_number_stale_and_a_throw_does(server):
    table = server.play_on(recorded("crepe", POINT), ["me"] * 3)
    number = table.now()["number"]
    table.act("offer ponto 5:6", seat=1)
    for _ in range(2):
        assert table.post("actions", number=number, action="roll").json()["number"] == number + 3
    late = table.post("acts", number=number, text="offer next 7 1:5")
    assert problem(late) == (409, "stale_number")


def test_only_dice_games_have_a_referee(server):
    body = {"game": "truco", "seats": ["me"] * 4, "referee": True}
    assert problem(server.http.post("/api/tables", json=body)) == (422, "no_referee")


def test_a_free_bet_needs_one_device_or_real_dice(server):
    offer, record = "offer free <b>it rains</b> 1:1", recorded("crepe", POINT)
    assert server.play_on(record, ["me"] * 3).act(offer, seat=1).status_code == 200
    assert refereed(server, ["me", "open", "me"])[1].act(offer).status_code == 200
    assert problem(server.play_on(record, ["me", "open", "me"]).act(offer)) == (
        409,
        "not_in_person",
    )


def test_a_bot_takes_a_fair_offer(server):
    table = server.play_on(recorded("crepe", POINT), ["me", "hard", "hard"])
    mine = table.act("offer ponto 5:6").json()["view"]["bets"][-1]["bet"]
    eventually(lambda: [b for b in table.now()["view"]["bets"] if b["bet"] == mine and b["taker"]])


@pytest.mark.slow
def test_a_bot_gives_time_to_bet_and_more_when_asked(server):
    table = server.play_on(recorded("crepe", POINT), ["hard", "me", "me"])
    with server.socket(f"/ui/tables/{table.id}/live", table.token) as live:
        usual = hear(live, lambda frame: True)["timeToBet"]
        table.post("say", phrase="wait")
        assert 0 < usual < 10 < hear(live, lambda frame: frame["speech"])["timeToBet"]
        assert table.act("offer next 6-6 1:50").status_code == 200
        hear(live, lambda frame: any("threw" in " ".join(step[2]) for step in frame["steps"]))


def test_the_host_starts_with_those_who_came_and_a_latecomer_sits_down(server):
    host = server.open("crepe", ["me", "open", "open", "open"])
    assert problem(host.post("start")) == (409, "too_few")
    guest = host.join()
    assert problem(guest.post("start")) == (403, "not_host")
    now = host.post("start").json()
    assert (now["view"]["seated"], now["player"] < 2) == ([True, True, False, False], True)
    view = host.join().now()["view"]
    assert view["seated"] == [True, True, True, False]
    assert view["order"][view["order"].index(view["banker"]) - 1] == 2


def test_whoever_resigns_leaves_their_chips_to_the_others(server):
    table = server.play_on(recorded("crepe", "stake 5, cover 5, 6-5"), ["me", "easy", "easy"])
    assert table.post("resign").json()["outcome"]["returns"] == [-100, 53, 47]


def test_the_odds_routes_refuse_what_they_cannot_answer(server):
    assert server.http.get("/odds/oware").status_code == 404
    asked = {"bet": "cheio", "mine": 0, "theirs": 1}
    assert problem(server.http.get("/ui/odds/crepe/simulation", params=asked)) == (
        422,
        "bad_option",
    )
