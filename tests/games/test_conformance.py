"""What every registered game must do, under each of its options."""

import copy
import json
import pickle
from functools import cache
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ludoteca
from ludoteca.core.text import ENGLISH
from ludoteca.presentation.parts import surroundings_of
from tests.support.rules import (
    BOARD_IDS,
    VARIANTS,
    each_of,
    facts,
    legal,
    random_states,
    some_states,
)

pytestmark = each_of(VARIANTS)


@settings(max_examples=5)
@given(seed=st.integers())
def test_random_games_end_with_a_named_result(game, seed):
    *earlier, last = random_states(game, seed)
    for state in earlier:
        actions = state.legal_actions()
        assert actions == sorted(set(actions))
        assert 0 <= actions[0] <= actions[-1] < game.num_actions
        assert state.outcome() is None
    assert last.legal_actions() == []
    returns = last.outcome().returns
    assert len(returns) == game.seats
    if game.has_betting:
        assert sum(returns) == 0
    elif game.seats == 2:
        assert returns in ([1, -1], [-1, 1], [0, 0])
    else:
        assert set(returns) <= {1, 0, -1}
        assert len(set(zip(game.teams, returns, strict=True))) == len(set(game.teams))
    assert last.outcome().reason in game.rulebook.endings


def test_a_copy_is_independent(game):
    for state in some_states(game)[:-1]:
        before = facts(state)
        twins = [state.copy(), copy.copy(state), copy.deepcopy(state)]
        for twin in twins if game.has_secrets else [*twins, state.sample(0, 1)]:
            assert facts(twin) == before
            if twin.player != ludoteca.OVER:
                twin.play(twin.legal_actions()[-1])
            assert facts(state) == before


def test_states_pickle(game):
    for state in some_states(game):
        revived = pickle.loads(pickle.dumps(state))
        assert (revived.game, facts(revived)) == (game, facts(state))


def test_names_round_trip(game):
    names = [game.new_state().action_name(action) for action in range(game.num_actions)]
    assert len(set(names)) == game.num_actions
    for state in some_states(game):
        for action in state.legal_actions():
            by_name, by_number = state.copy(), state.copy()
            by_name.play(names[action])
            by_number.play(action)
            assert by_name.view(0) == by_number.view(0)
            assert game.id not in BOARD_IDS or by_name.position() == by_number.position()


def test_an_illegal_action_explains_itself_and_changes_nothing(game):
    for state in some_states(game, 12):
        before = facts(state)
        for action in set(range(game.num_actions)) - set(state.legal_actions()):
            with pytest.raises(ludoteca.IllegalAction) as caught:
                state.play(action)
            if state.player == ludoteca.OVER:
                assert caught.value.code == "game_over"
            else:
                assert str(game.rulebook.refusals[caught.value.code]) in str(caught.value)
        assert facts(state) == before


def test_playouts_choose_every_legal_action_equally_and_chance_by_its_weights(game):
    for state in some_states(game):
        weights = {action: int(state.weight(action)) for action in state.legal_actions()}
        is_chance = state.player == ludoteca.CHANCE
        actions = [a for a, weight in weights.items() for _ in range(weight if is_chance else 1)]
        rolls = [(2 * slot + 1) * 2**30 // (3 * len(actions)) for slot in range(3 * len(actions))]
        assert sorted(state.pick(roll) for roll in rolls) == sorted(3 * actions)


def test_a_view_is_plain_data_of_its_own(game):
    for state in some_states(game):
        view = state.view(0)
        assert json.loads(json.dumps(view)) == view
        for value in view.values():
            if isinstance(value, list | dict):
                value.clear()
        assert state.view(0) == state.copy().view(0) != view


def test_a_state_shows_on_any_console_and_as_svg(game):
    states = some_states(game, 4)
    for state in states:
        assert str(state).isascii() or game.id not in BOARD_IDS
        assert str(state).encode("cp1252")
        assert ElementTree.fromstring(state._repr_svg_()).tag.endswith("}svg")
    assert str(states[0]) != str(states[-1])
    assert states[0]._repr_svg_() != states[-1]._repr_svg_()


def test_the_board_has_a_place_and_a_shape_for_all_that_is_drawn(game):
    for state in some_states(game):
        seat = max(state.player, 0)
        picture = game.picture().seen_by(seat, seat)
        layout = _layout(game, seat)
        actions = state.legal_actions() if state.player >= 0 else []
        gestures = picture.gestures(state) if actions else []
        scene = picture.scene(state, [gesture.action for gesture in gestures[:1]])
        tiles = [tile for panel in surroundings_of(picture).panels(state) for tile in panel.tiles]
        dial = surroundings_of(picture).dial(state) if actions else None
        dialled = {f"{dial.verb} {n}" for n in range(dial.least, dial.most + 1)} if dial else set()
        assert state.player < 0 or {g.action for g in gestures} | dialled == legal(state)
        for drawn in [*scene.piles, *scene.marks, *(m for g in gestures for m in g.preview)]:
            assert drawn.at in layout.spots
            assert drawn.shape in (layout.pens if getattr(drawn, "to", None) else layout.shapes)
        assert {tile.shape for tile in tiles} - {None} <= set(layout.shapes)
        on_tiles = {tile.action for tile in tiles}
        for gesture in gestures:
            assert gesture.label or gesture.action in on_tiles or gesture.cue in layout.shapes
            assert all(layout.spots[end].radius for end in (gesture.origin, gesture.target) if end)
        loose = [gesture for gesture in gestures if gesture.action not in on_tiles]
        assert len({(g.origin, g.target, str(g.label)) for g in loose}) == len(loose)
        assert len(layout.plates) == game.seats * picture.has_plates


@cache
def _layout(game, near):
    return game.picture().seen_by(None, near).layout(True, "", ENGLISH)


def test_a_record_replays_the_game(game):
    state, player, actions = game.new_state(), ludoteca.bot("random", seed=5), []
    while state.player != ludoteca.OVER:
        actions.append(player.choose(state))
        state.play(actions[-1])
    [record] = ludoteca.read_records(ludoteca.write_record(ludoteca.Record(game, actions)))
    assert (record.game, facts(record.state())) == (game, facts(state))
