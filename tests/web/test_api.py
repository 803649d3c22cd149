from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.rules import BOARD_IDS, vectors
from tests.support.server import problem


def test_a_new_table_is_at_number_zero(server):
    now = server.open("oware", ["me", "hard"], rules="abapa", options={"leftovers": False}).now()
    assert (now["number"], now["player"], now["outcome"]) == (0, 0, None)
    assert (now["legal"], now["view"]["pits"]) == (list("ABCDEF"), [4] * 12)
    assert now["options"] == {"feeding": True, "leftovers": False, "grand_slam": False}


@pytest.mark.parametrize("game", BOARD_IDS)
def test_a_whole_game(server, game):
    vector = min(vectors(game), key=lambda vector: len(vector["actions"]))
    table = server.open(game, actions=" ".join(vector["actions"]), options=vector["options"])
    now = table.now()
    assert (now["number"], now["player"], now["legal"]) == (len(vector["actions"]), -2, [])
    assert now["outcome"]["returns"] == vector["returns"]
    late = table.post("actions", number=now["number"], action=vector["actions"][0])
    assert problem(late) == (422, "game_over")


def test_a_spectator_sees_but_cannot_act(server):
    spectator = server.open(actions="A").with_token(None)
    assert (spectator.now()["view"]["pits"][0], spectator.now()["legal"]) == (0, [])
    assert problem(spectator.post("actions", number=1, action="a")) == (403, "wrong_seat")
    assert problem(spectator.post("actions", number=0, action="A")) == (403, "wrong_seat")
    assert problem(spectator.post("take-back", number=1)) == (403, "wrong_seat")
    for route in ("resign", "hint"):
        assert problem(spectator.post(route)) == (403, "wrong_seat")


def test_another_tables_token_is_refused(server):
    intruder = server.open().with_token(server.open().token)
    assert problem(intruder.get()) == (403, "bad_token")
    assert problem(intruder.post("actions", number=0, action="A")) == (403, "bad_token")


def test_seat_picks_the_view_among_those_held(server):
    table = server.open(actions="A")
    assert [table.get(seat=seat).json()["legal"] for seat in (0, 1)] == [[], list("abcdef")]
    assert problem(server.open(seats=["me", "easy"]).get(seat=1)) == (403, "wrong_seat")


def test_nobody_plays_for_a_bot(server):
    table = server.open("ultimate", ["hard", "me"])
    response = table.post("actions", number=0, action="a1")
    assert problem(response) in [(403, "wrong_seat"), (409, "stale_number")]
    assert table.my_turn()["number"] == 1


def test_an_action_sent_again_changes_nothing_even_after_the_reply(server):
    table = server.open(seats=["me", "easy"], actions="C")
    before = table.my_turn()
    assert table.post("actions", number=0, action="C").status_code == 200
    assert table.now() == before


def test_any_other_stale_number_is_a_conflict(server):
    table = server.open(actions="C")
    for number, action in ((0, "D"), (5, "a"), (-1, "C")):
        assert problem(table.post("actions", number=number, action=action)) == (409, "stale_number")


def test_of_actions_sent_at_once_one_is_played(server):
    table = server.open()
    with ThreadPoolExecutor(6) as pool:
        sent = pool.map(lambda pit: table.post("actions", number=0, action=pit), "ABCDEF")
    assert sorted(response.status_code for response in sent) == [200] + [409] * 5
    assert table.now()["number"] == 1


def test_an_illegal_action_is_explained_in_the_callers_language(server):
    table = server.open("fanorona")
    table.headers["Accept-Language"] = "pt-BR"
    response = table.post("actions", number=0, action="e2-e3")
    assert problem(response) == (422, "capture_compulsory")
    assert "a captura é obrigatória" in response.json()["message"]
    assert table.now()["number"] == 0


def test_a_take_back_undoes_the_reply_too_and_numbers_never_repeat(server):
    table = server.open(seats=["me", "easy"], actions="C")
    now = table.post("take-back", number=table.my_turn()["number"]).json()
    assert (now["number"], now["view"]["pits"]) == (3, [4] * 12)
    assert problem(table.post("take-back", number=2)) == (409, "stale_number")
    assert problem(table.post("take-back", number=3)) == (409, "nothing_to_take_back")


def test_a_take_back_undoes_a_whole_chain(server):
    table = server.open("fanorona", actions="e2-e3A")
    before = table.now()["view"]
    for action in ("f4-e5W", "stop"):
        table.play(action)
    assert table.post("take-back", number=3).json()["view"] == before


def test_a_thought_that_a_take_back_overtakes_is_dropped(server):
    table = server.open("ultimate", ["me", "hard"], "e5")
    while table.post("take-back", number=table.now()["number"]).status_code != 200:
        pass
    table.play("a1")
    ranks = table.my_turn()["view"]["ranks"]
    assert "".join(ranks).count("o") == "".join(rank[:3] for rank in ranks[:3]).count("o") == 1


def test_resigning_ends_the_game_for_good(server):
    table = server.open(actions="A")
    assert table.post("resign").json()["outcome"] == {"returns": [1, -1], "reason": "resignation"}
    assert problem(table.post("resign")) == (409, "game_over")
    assert problem(table.post("take-back", number=2)) == (409, "nothing_to_take_back")
    assert problem(table.post("actions", number=2, action="a")) == (422, "game_over")


def test_a_hint_is_legal_and_plays_nothing(server):
    table = server.open("fanorona")
    assert table.post("hint").json()["action"] in table.now()["legal"]
    assert table.now()["number"] == 0


def test_bots_play_their_chains_and_whole_games_unprompted(server):
    now = server.open("fanorona", ["easy", "random"]).my_turn()
    assert now["outcome"]["reason"] in ("no_pieces", "quiet_limit", "blocked")


@pytest.mark.parametrize(
    ("change", "code", "said"),
    [
        ({"game": "chess"}, "unknown_game", "oware, ultimate"),
        ({"rules": "x"}, "unknown_preset", "abapa"),
        ({"options": {"rules": 1}}, "unknown_option", "feeding"),
        ({"options": {"self": 1}}, "unknown_option", "feeding"),
        ({"options": {"feeding": [1]}}, "bad_option", "true or false"),
        ({"seats": ["me"]}, "bad_seats", "2 seats"),
        ({"game": "truco", "options": {"players": 2, "raises": 1}}, "bad_option", "for programs"),
        ({"seats": ["me", "grandmaster"]}, "bad_seats", "me, open, random, easy"),
        ({"seats": "me"}, "bad_request", "'seats'"),
        ({"colour": "red"}, "bad_request", "'colour'"),
    ],
)
def test_a_wrong_table_is_refused_with_the_cause(server, change, code, said):
    body = {"game": "oware", "seats": ["me", "me"], **change}
    response = server.http.post("/api/tables", json=body)
    assert problem(response) == (422, code)
    assert said in response.json()["message"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff\xfe{", b"[" * 9000, b'{"game": "\\ud800", "seats": []}'],
    ids=range(6),
)
def test_a_malformed_body_is_a_problem_like_any_other(server, body):
    headers = {"Content-Type": "application/json"}
    assert problem(server.http.post("/api/tables", content=body, headers=headers))[0] in (400, 422)


def test_what_is_not_there_is_a_problem_like_any_other(server):
    assert problem(server.http.get("/api/tables/222222222222")) == (404, "no_table")
    assert problem(server.http.get("/api/tables/%00")) == (404, "no_table")
    assert problem(server.http.get("/api/chairs")) == (404, "not_found")
    assert problem(server.http.delete("/api/tables")) == (405, "method_not_allowed")


def test_openapi_describes_the_public_routes_alone(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    assert all(path.startswith(("/api/", "/healthz")) for path in paths)
    responses = paths["/api/tables/{id}/actions"]["post"]["responses"]
    assert set(responses) >= {"200", "403", "409", "422"}
    assert "Problem" in str(responses["422"])
