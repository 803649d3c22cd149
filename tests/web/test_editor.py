import random

import pytest

import ludoteca
from tests.support.rules import BOARD_IDS, VARIANTS
from tests.support.server import problem


def edit(server, game, **change):
    return server.http.post("/ui/editor", json={"game": game.id, "options": game.options, **change})


@pytest.mark.parametrize("game", [game for game in VARIANTS if game.id in BOARD_IDS], ids=repr)
def test_any_edits_give_a_position_that_plays_or_the_reason_why_not(server, game):
    editor, rng, position = game.picture().editor(), random.Random(1), None
    for _ in range(12):
        tap = [rng.choice(list(editor.tools)), rng.choice(editor.spots)]
        changes = [{"tap": tap}] * 5 + [
            {"turn": rng.randrange(2)},
            {"count": [1, rng.randrange(20)]},
        ]
        draft = edit(server, game, position=position, **rng.choice(changes)).json()
        position = draft["position"]
        assert draft["fault"] or game.new_state(position).legal_actions()


@pytest.mark.parametrize(
    ("game", "change", "said"),
    [
        ("alquerque", {"tap": ["w", "c3"]}, "a side has more than 12 pieces"),
        ("ultimate", {"tap": ["o", "a1"]}, "X has 0 marks and O has 1"),
        ("oware", {"position": "4-4-4-4-4-0-0-0-0-0-0-3-25-0-N"}, "already over"),
    ],
)
def test_a_position_that_cannot_be_played_gets_its_reason(server, game, change, said):
    assert said in edit(server, ludoteca.load(game), **change).json()["fault"]


def test_a_piece_that_is_put_down_comes_from_the_hand(server):
    draft = edit(server, ludoteca.load("dara"), tap=["w", "a1"]).json()
    assert (draft["position"].split()[-1], draft["fault"]) == ("hands=11,12", None)


def test_only_board_games_have_an_editor(server):
    assert problem(edit(server, ludoteca.load("truco")))[0] == 404
    assert server.http.get("/games/crepe/editor").status_code == 404
