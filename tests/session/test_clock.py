"""A table's clock, from events at chosen times."""

import ludoteca
from ludoteca.server.sources import SYSTEM
from ludoteca.session.clock import TimeControl
from ludoteca.session.events import Holder, Outage, Paused, Played, Seated, TookBack
from ludoteca.session.opening import opening
from ludoteca.session.table import Table

PEOPLE = [Holder(token="a"), Holder(token="b")]


def timed(events, game="oware", holders=PEOPLE, **control):
    clock = TimeControl(**control or {"seconds": 60, "increment": 2})
    [opened] = opening(SYSTEM, ludoteca.Record(ludoteca.load(game)), holders, "a", clock)
    moves = [Played(action=e[1], at=e[0]) if isinstance(e, tuple) else e for e in events]
    return Table("id", [opened.model_copy(update={"at": 0}), *moves], SYSTEM)


OPENED = [(100, "A"), (200, "a")]


def test_a_fast_clock_starts_once_both_have_moved():
    assert timed(OPENED[:1]).deadline() is None
    assert timed(OPENED).deadline() == 260


def test_a_turn_costs_its_time_and_earns_the_increment():
    table = timed([*OPENED, (210, "B")])
    assert (table.clock.left(215), table.deadline()) == ([52, 55], 270)


def test_a_chain_earns_one_increment():
    chain = [(1, "e2-e3A"), (2, "f4-e5W"), (3, "stop")]
    table = timed(chain, "fanorona")
    while table.player == 0:
        table.apply(Played(action=table.state.action_name(table.state.legal_actions()[0]), at=13))
    assert table.clock.left(13) == [52, 60]


def test_a_pause_and_an_outage_are_not_charged():
    paused = [*OPENED, Paused(paused=True, at=205)]
    assert timed(paused).deadline() is None
    assert timed([*paused, Paused(paused=False, at=1000)]).deadline() == 1055
    assert timed([*OPENED, Outage(since=205, at=1000)]).deadline() == 1055
    assert timed([*OPENED, Outage(since=0, at=1000)]).deadline() == 1060


def test_a_take_back_returns_the_move_but_not_the_time():
    assert timed([*OPENED, TookBack(kept=1, at=230)]).clock.left(240) == [30, 50]


def test_a_slow_clock_starts_when_the_seats_fill_and_is_whole_again_each_turn():
    invited, day = [PEOPLE[0], Holder()], 86400
    assert timed([], holders=invited, days=1).deadline() is None
    joined = Seated(seat=1, holder=PEOPLE[1], at=50)
    assert timed([joined], holders=invited, days=1).deadline() == 50 + day
    assert (
        timed([joined, (5000, "A"), (9000, "a")], holders=invited, days=1).deadline() == 9000 + day
    )
