"""When a bot should act, so that people can follow the game and bet on it."""

from __future__ import annotations

from ludoteca.core.parts import betting_of, table_play_of
from ludoteca.session.presence import Presence
from ludoteca.session.table import Table

_MOST_HESITATIONS = 5
"""Each act starts a bot's hesitation again, but cannot hold it up for ever."""
_BETTING_SECONDS = 25
"""How long a bot waits for someone who has asked it to."""
_LONGEST_WAIT = 60


def hesitation_of(table: Table) -> float:
    return (
        table_play_of(table.game).hesitation(table.state) * table.opened.pace
        if table.people()
        else 0
    )


def seconds_left_to_bet(table: Table, presence: Presence) -> float | None:
    if not table.bot_to_act() or not betting_of(table.game).awaits_bets(table.state):
        return None
    return max(ready_at(table, presence) + hesitation_of(table) / 2 - table.sources.now(), 0)


def _asked_to_wait_until(table: Table) -> float:
    """Whoever asked is waited for until they act, or say something else."""
    ends = [
        said.at + _BETTING_SECONDS
        for seat, said in table.said.items()
        if said.phrase == betting_of(table.game).waiting_phrase
        and said.at > table.acted_at.get(seat, 0)
    ]
    return max(ends, default=0) if betting_of(table.game).awaits_bets(table.state) else 0


def ready_at(table: Table, presence: Presence) -> float:
    """When to start thinking. Pauses are for eyes, so a table that nobody watches has none."""
    start = max(table.last_action_at, table.seen_at if presence.is_anyone_there() else 0)
    hesitation = hesitation_of(table)
    restart = min(max([start, *table.acted_at.values()]), start + _MOST_HESITATIONS * hesitation)
    ready = max(restart + hesitation / 2, min(_asked_to_wait_until(table), start + _LONGEST_WAIT))
    deadline = table.deadline()
    return ready if deadline is None else min(ready, start + (deadline - start) / 30)
