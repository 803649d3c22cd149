"""A table as one browser sees it: whose cards it is shown, from where, and by what names."""

from __future__ import annotations

from collections.abc import Sequence

from ludoteca.bots.levels import LEVELS
from ludoteca.core.text import Text, joined
from ludoteca.presentation.picture import Picture
from ludoteca.session.frame_types import Place
from ludoteca.session.people import recorded_name
from ludoteca.session.table import Table

_NAME_TAGS = (("South", "White"), ("North", "Black"))


def is_passed_round(table: Table, held: Sequence[int]) -> bool:
    """Whether several people with secrets share the device."""
    return table.game.has_secrets and len(held) > 1


def picture_for(table: Table, held: Sequence[int]) -> Picture:
    """A device that is passed round shows what a spectator sees, from where it last was."""
    if not is_passed_round(table, held):
        return picture_from(table, held, table.point_of_view(held), min(held, default=0))
    near = next((step.seat for step in reversed(table.history) if step.seat in held), held[0])
    return picture_from(table, held, None, near)


def picture_from(table: Table, held: Sequence[int], viewer: int | None, near: int) -> Picture:
    if table.game.is_board_game:
        return table.picture.seen_by(viewer, near)
    names, people = [short_name(table, held, s) for s in range(table.game.seats)], table.people()
    # While seats may still change, nobody sees a hand that may become another's.
    viewer = None if table.game.has_secrets and table.is_waiting_for_people() else viewer
    return table.picture.seen_by(viewer, near, names, [s for s in held if s in people], people)


def _own_name(table: Table, held: Sequence[int], seat: int) -> Text | None:
    """The name that follows a person from seat to seat, if they have one."""
    holder, tags = table.holders[seat], table.opened.tags
    names = (f"Seat{seat}", *(_NAME_TAGS[seat] if seat < len(_NAME_TAGS) else ()))
    if given := holder.nickname or next((tags[name] for name in names if name in tags), None):
        return recorded_name(given)
    is_numbered = holder.number and not holder.bot and (len(held) > 1 or table.picture.has_plates)
    return Text("Player {number}", number=holder.number) if is_numbered else None


def short_name(table: Table, held: Sequence[int], seat: int) -> Text:
    """One that fits a name plate, and a sentence."""
    holder = table.holders[seat]
    if list(held) == [seat]:
        return Text("You")
    if holder.is_open:
        return Text("Open seat {number}", number=seat + 1)
    if holder.token is None:
        number = holder.number or seat + 1
        return Text("Bot {number}", number=number) if table.game.seats > 2 else Text("Computer")
    return _own_name(table, held, seat) or table.game.rulebook.side(seat)


def seat_name(table: Table, held: Sequence[int], seat: int) -> Text:
    holder, side = table.holders[seat], table.game.rulebook.side(seat)
    if holder.token and holder.bot:
        return Text("Computer, for {who}", who=_own_name(table, held, seat) or side)
    if table.picture.has_plates:
        return short_name(table, held, seat)
    if holder.bot:
        return Text(
            "Computer · {level}", level=LEVELS.get(holder.bot) or holder.bot.rpartition(":")[2]
        )
    if holder.is_open:
        return Text("Open seat")
    if name := _own_name(table, held, seat):
        return Text("{first} · {second}", first=name, second=side)
    return Text("You · {side}", side=side) if list(held) == [seat] else side


def together(table: Table, held: Sequence[int], seats: Sequence[int]) -> Text:
    return joined([short_name(table, held, seat) for seat in seats], " + ")


def called(table: Table, held: Sequence[int], seat: int) -> Text:
    if table.picture.has_plates:
        return short_name(table, held, seat)
    return _own_name(table, held, seat) or table.game.rulebook.side(seat)


def series_of(table: Table, held: Sequence[int]) -> Text | None:
    """The tally of a run of rematches."""
    if table.opened.wins is None:
        return None
    teams, wins = table.game.teams, table.wins()
    scores = [
        Text(
            "{side}: {tally}",
            side=together(table, held, [seat for seat, its in enumerate(teams) if its == team]),
            tally=wins[teams.index(team)],
        )
        for team in dict.fromkeys(teams)
    ]
    return Text("Games won · {scores}", scores=joined(scores, " · "))


def places_to_join(table: Table, held: Sequence[int]) -> list[Place]:
    """One open seat for each team that has one, but for the caller's own."""
    teams = table.game.teams
    first_open = {teams[seat]: seat for seat in reversed(table.open_seats())}
    taken = [s for s, holder in enumerate(table.holders) if not holder.is_open and s not in held]

    def words(team: int) -> Text:
        if partners := [seat for seat in taken if teams[seat] == team]:
            return Text("With {names}", names=together(table, (), partners))
        if taken:
            return Text("Against {names}", names=together(table, (), taken))
        return Text("Team {number}", number=team + 1)

    return [
        {"seat": seat, "team": team, "words": words(team)}
        for team, seat in sorted(first_open.items())
        if table.has_teams and team not in (teams[own] for own in held)
    ]
