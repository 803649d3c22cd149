"""The layout of planes: where each part lies, and what it adds to the flat one."""

from itertools import islice

import numpy as np
import pytest

import ludoteca
from ludoteca.adapters.tensors import Encoder
from ludoteca.core.position import write_position
from ludoteca.games.morabaraba.rules import MILL_NAMES
from tests.support.rules import BOARD_IDS, at, each_of, play, random_states, some_states, variants

PIECES_GAMES = [game for name in BOARD_IDS[2:] for game in variants(name)]


def parts(state, seat, layout="planes"):
    return Encoder(state.game, layout).split(state.tensor(seat, layout))


def marked(part):
    return np.argwhere(part).tolist()


@pytest.mark.parametrize("game_id", [*BOARD_IDS, "four-hours"])
def test_the_planes_have_every_cell_of_the_flat_layout(game_id):
    for state in some_states(ludoteca.load(game_id), 5):
        planes = parts(state, 1)
        for name, flat in parts(state, 1, "flat").items():
            if flat.shape[-2:] == planes[name].shape[1:]:
                assert np.array_equal(planes[name].ravel(), flat.ravel())
            elif name not in ("regions", "open"):
                assert (planes[name] == flat.reshape(-1, 1, 1)).all()


def test_a_region_of_ultimate_covers_its_nine_cells():
    seen = parts(at("ultimate", actions="c1"), 1)
    assert marked(seen["open"]) == [[0, rank, file] for rank in range(3) for file in range(6, 9)]


def written_from(game, seen):
    """The position of a game of pieces, from nothing but the planes of seat 0."""
    setup, grid = game.setup, game.setup.moves.grid
    symbols = np.full(game.plane, "-")
    for name in grid.names(grid.points):
        symbols[int(name[1:]) - 1, ord(name[0]) - ord("a")] = "."
    for side, symbol in enumerate("wb"):
        symbols[seen["board"][side] == 1] = symbol
    if "mullahs" in seen:
        symbols = np.where(seen["mullahs"][0], np.char.upper(symbols), symbols)
    fields = {
        "hands": ",".join(str(round(hand * setup.pieces)) for hand in seen["hands"][:, 0, 0]),
        "quiet": round(seen["quiet"][0, 0, 0] * setup.quiet_limit),
        "remove": int(seen["removing"].any()) or "" if "removing" in seen else "",
    }
    for name in {"active", "visited", "came_from", "jumped"} & set(seen):
        points = [f"{chr(ord('a') + file)}{rank + 1}" for rank, file in marked(seen[name][0])]
        fields[name.removeprefix("came_")] = ",".join(points)
    for side, mills in enumerate(
        seen["broken"][:, 0, 0].reshape(2, -1) if "broken" in seen else ()
    ):
        fields[f"broken{side}"] = ",".join(np.array(MILL_NAMES)[mills == 1])
    return write_position(list(map("".join, symbols)), "wb"[int(seen["to_act"][1].any())], fields)


@each_of(PIECES_GAMES)
def test_a_game_of_pieces_can_be_taken_up_from_its_planes_alone(game):
    encoder = Encoder(game, "planes")
    for state in islice(random_states(game, 3), 120):
        if state.player >= 0:
            written = written_from(game, encoder.split(state.tensor(0, "planes")))
            assert game.new_state(written).dump() == state.dump()


def test_the_planes_tell_which_way_a_fanorona_chain_last_went():
    board = "...b...../........./...w.b.../........./......... w active=d3"
    one, other = (
        at("fanorona", f"{board} from={point} visited=c3,d2", same_direction=False)
        for point in ("c3", "d2")
    )
    assert one.legal_actions() != other.legal_actions()
    assert np.array_equal(one.tensor(0), other.tensor(0))
    assert [marked(parts(state, 0)["came_from"]) for state in (one, other)] == [
        [[0, 2, 2]],
        [[0, 1, 3]],
    ]


def test_the_planes_tell_which_sowing_would_repeat_an_oware_position():
    state = at("oware", "0-0-0-0-0-1-0-0-0-0-0-1-24-22-S", "F f A a B b C c D d E")
    afresh = at("oware", state.position())
    assert np.array_equal(state.tensor(1), afresh.tensor(1))
    assert marked(parts(afresh, 1)["repeats"]) == []
    assert [marked(parts(state, seat)["repeats"]) for seat in (1, 0)] == [[[0, 0, 4]], [[0, 1, 4]]]
    assert parts(state, 1)["quiet"][0, 0, 0] == pytest.approx(0.11)
    assert play(state, "e").outcome().reason == "repetition"
    assert marked(parts(state, 1)["repeats"]) == []
