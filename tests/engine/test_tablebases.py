"""The shipped tables and the solver, against forward search by the rules alone."""

import random

import pytest
from librt.vecs import vec
from mypy_extensions import u8

import ludoteca
from ludoteca.bots.knowledge import tablebase_of
from ludoteca.engine.search.prover import Prover
from ludoteca.engine.tablebase.endgames import BIAS, UNKNOWN, WON, Tablebase
from ludoteca.engine.tablebase.retrograde import Retrograde
from ludoteca.primitives.budget import Budget
from tests.support.rules import at

PIECES = [ludoteca.load(name) for name in ("alquerque", "fetaix", "yote", "choko", "seega")]
PIECES += [ludoteca.load("fanorona"), ludoteca.load("fanorona", "standard")]
OWARES = [ludoteca.load("oware"), ludoteca.load("oware", "abapa")]


def entries(game, seed=1):
    """Positions of the shipped table, at random, each read back from its text."""
    table, rng, state = tablebase_of(game), random.Random(seed), game.start()
    while True:
        if table.endgames.place(number := rng.randrange(len(table.values)), state):
            yield number, state.copy(), table.values[number] - BIAS


def turns(state):
    for action in state.legal_actions():
        (child := state.copy()).play(action)
        yield from turns(child) if child.player == state.player else [child]


@pytest.mark.parametrize("game", PIECES + OWARES, ids=repr)
def test_each_entry_has_its_own_number_and_is_the_best_of_its_turns(game):
    table = tablebase_of(game)

    def worth(child, seat):
        value = 0 if child.outcome() else -table.value(child)
        value -= (value > 0) - (value < 0) if table.endgames.counts_down else 0
        return table.endgames.gain(child, seat) + value

    for _, (number, state, value) in zip(range(200), entries(game), strict=False):
        assert table.endgames.number(state, table.size) == number
        assert value == max(worth(child, state.player) for child in turns(state))


@pytest.mark.once
@pytest.mark.parametrize("game", PIECES, ids=repr)
def test_forward_search_finds_each_short_win_as_soon_and_no_win_in_a_draw(game):
    wins, draws = 0, 0
    for _, (_, state, value) in zip(range(100_000), entries(game, 2), strict=False):
        plies, winner = WON + 1 - abs(value), state.player ^ (value < 0)
        if value and 2 < plies < 8 and wins < 20:
            found = Prover(state, winner, Budget(None, 100_000)).turns_to_win()
            assert found == (plies + (value > 0)) // 2, state.position()
            wins += 1
        elif not value and draws < 20 and game.id != "seega":
            assert not any(Prover(state, seat, Budget(None, 100)).turns_to_win() for seat in (0, 1))
            draws += 1
    assert wins == 20


def forced_gain(state, seat, depth, unsettled):
    """By trying everything. Seeds still in play at the horizon go to `unsettled` times them."""
    view = state.view(None)
    lead = view["scores"][seat] - view["scores"][1 - seat]
    if state.outcome() or not depth:
        return lead + (0 if state.outcome() else unsettled * sum(view["pits"]))
    values = [forced_gain(child, seat, depth - 1, unsettled) for child in turns(state)]
    return max(values) if state.player == seat else min(values)


@pytest.mark.once
@pytest.mark.parametrize("game", OWARES, ids=repr)
def test_an_oware_value_lies_within_what_forward_search_can_force(game):
    table, state, settled = tablebase_of(game), game.start(), 0
    for number in random.Random(1).sample(range(table.endgames.count(5)), 120):
        if table.endgames.place(number, state):
            least, most = (forced_gain(state, state.player, 9, sign) for sign in (-1, 1))
            assert least <= table.value(state) <= most
            settled += least == most
    assert settled > 10


@pytest.mark.parametrize(("game", "size"), [(OWARES[1], 3), (PIECES[0], 2)], ids=repr)
def test_the_solver_makes_what_is_shipped(game, size):
    table = Tablebase(game.endgames(), 0, vec[u8]([BIAS] * game.endgames().count(0)))
    for _ in range(size):
        table = Retrograde(table, game.start()).solve(lambda done: None)
    assert len(set(table.values)) > 1
    assert bytes(table.values) == bytes(tablebase_of(game).values[: len(table.values)])


def test_a_win_is_proved_only_if_it_comes_before_the_quiet_limit():
    game = ludoteca.load("alquerque")
    state = next(state for _, state, value in entries(game) if value == WON - 20)
    assert ludoteca.solve(state, iterations=1).turns == 11
    for limit, quiet in ((100, 79), (21, 0)):
        late = at("alquerque", f"{state.position()} quiet={quiet}", quiet_limit=limit)
        assert tablebase_of(late.game).score(late, True) == UNKNOWN
        assert ludoteca.analyze(late, iterations=1)[0].proof is None


def test_oware_is_not_proved_by_its_table_since_a_repetition_may_come_first():
    state = next(state for _, state, value in entries(OWARES[1]) if value == 2)
    rows = state.position().rsplit("-", 3)[0]
    taken = 48 - sum(state.view(None)["pits"])
    position = f"{rows}-{taken - taken // 2}-{taken // 2}-S"
    [line] = ludoteca.analyze(OWARES[1].new_state(position), iterations=1)
    assert (line.value, line.proof) == (0.97, None)


def test_a_table_is_used_only_under_its_own_options():
    assert tablebase_of(ludoteca.load("oware", feeding=True)) is None
    assert tablebase_of(ludoteca.load("yote", multi_capture=True)) is None
    assert tablebase_of(ludoteca.load("fanorona", win_at=1)) is None
