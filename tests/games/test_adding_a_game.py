"""The example in the manual, run from outside the package."""

import re

import pytest

import ludoteca
from tests.support.programs import ROOT, python

USE = """
import pickle
assert ludoteca.game_ids()[-1] == "nim"
game = ludoteca.load("nim", stones=14)
state, actions = game.new_state(), []
players = [ludoteca.bot("hard", seed=1, iterations=2000), ludoteca.bot("medium", seed=1)]
while state.player != ludoteca.OVER:
    actions.append(players[state.player].choose(state))
    state.play(actions[-1])
    state = pickle.loads(pickle.dumps(state))
[record] = ludoteca.read_records(ludoteca.write_record(ludoteca.Record(game, actions)))
print(record.actions[0], record.state(), sep="\\n")
assert b"stones" in ludoteca.diagram(state)
try:
    ludoteca.load("nim", stones=1).new_state().play("take 2")
except ludoteca.IllegalAction as error:
    print(error)
"""


def test_the_manuals_game_is_registered_and_won_by_a_bot(tmp_path):
    manual = (ROOT / "docs" / "contributors" / "adding-a-game.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert python(example + USE, cwd=tmp_path).splitlines() == [
        "take 2",
        '{"stones": 0}',
        "",
        "Player 1 won. The last stone was taken.",
        "Cannot play 'take 2': there are not that many stones.",
    ]


def test_a_taken_or_unusable_id_is_refused():
    for game_id, said in (("oware", "is taken"), ("My Game", "lower-case")):
        with pytest.raises(ValueError, match=said):
            ludoteca.register(type("Mine", (ludoteca.Game,), {"id": game_id}))
    with pytest.raises(TypeError, match="subclass"):
        ludoteca.register(object)


class Race(ludoteca.State):
    """The third action is a toss, which nothing declares."""

    steps = 0

    def list_actions(self, actions):
        actions.add(0)
        actions.add(1)

    def advance(self, action):
        self.steps += 1
        self.player = ludoteca.CHANCE if self.steps == 2 else 1
        if self.steps == 3:
            self.finish(action, "tossed")

    def describe(self, seat):
        return {"steps": self.steps}


class Coin(ludoteca.Game):
    id = "coin"
    action_names = ("heads", "tails")

    def start(self):
        return Race(self)


def test_a_game_that_tosses_a_coin_is_not_offered_analysis():
    assert (Coin().has_chance, Coin().is_board_game) == (True, False)
    with pytest.raises(ludoteca.LudotecaError, match="Only the board games"):
        ludoteca.solve(Coin().new_state())


@pytest.mark.parametrize("game_id", ludoteca.game_ids())
def test_each_of_our_games_declares_its_chance_truly(game_id):
    game = ludoteca.load(game_id)
    assert type(game).has_chance is ludoteca.Game.has_chance.func(game)
