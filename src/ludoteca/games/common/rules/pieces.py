"""What the games of pieces on points have in common: two sides, turns, and the ways to end."""

from __future__ import annotations

from typing import Any, Final, cast, final

from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.position import PositionText, bad_position, write_position
from ludoteca.core.state import NOBODY, State
from ludoteca.core.text import Text
from ludoteca.games.common.rules.moves import Moves
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, count, members, mix
from ludoteca.primitives.geometry import NO_POINT
from ludoteca.primitives.rng import scaled
from ludoteca.primitives.tensor_writer import TensorWriter

SIDES: Final = "wb"
"""Seat 0 has the light pieces and seat 1 the dark."""
LONGEST_QUIET_LIMIT: Final = 10_000

# Nearer the quiet limit than this, the count can change a search's result.
_QUIET_HORIZON: Final[i64] = 24


@final
class Setup:
    """What stays the same through a game."""

    def __init__(
        self, moves: Moves, light: int, dark: int, hand: int, lose_at: int, quiet_limit: int
    ) -> None:
        self.moves: Final = moves
        self.light: Final[i64] = light
        self.dark: Final[i64] = dark
        self.hand: Final[i64] = hand
        self.pieces: Final[i64] = count(light) + hand
        self.lose_at: Final[i64] = lose_at
        self.quiet_limit: Final[i64] = quiet_limit


class PiecesState(State):
    """`own` belongs to `mover`, the seat whose turn it is or would be, and `enemy` to the other."""

    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game)
        self.setup: Final = setup
        self.moves: Final = setup.moves
        self.grid: Final = setup.moves.grid
        self.mover: i64 = 0
        self.own: i64 = setup.light
        self.enemy: i64 = setup.dark
        self.own_hand: i64 = setup.hand
        self.enemy_hand: i64 = setup.hand
        self.quiet: i64 = 0
        self.active: i64 = NO_POINT
        """The piece that is in the middle of its turn."""
        self._choices: Actions | None = None

    def pick(self, roll: i64) -> i64:
        choices = self._choices
        if choices is None:
            choices = self._choices = Actions(defers=True)
        choices.clear()
        self.list_actions(choices)
        return choices.nth(scaled(roll, choices.count), self.moves.numbers)

    def empty(self) -> i64:
        return self.grid.points & ~(self.own | self.enemy)

    def pieces(self, seat: i64) -> i64:
        return self.own if seat == self.mover else self.enemy

    def hand(self, seat: i64) -> i64:
        return self.own_hand if seat == self.mover else self.enemy_hand

    def left(self, seat: i64) -> i64:
        return count(self.pieces(seat)) + self.hand(seat)

    def slide(self, origin: i64, target: i64) -> None:
        self.own ^= bit(origin) | bit(target)

    def place(self, target: i64) -> None:
        self.own |= bit(target)
        self.own_hand -= 1

    def end_turn(self, eventful: bool) -> None:
        """An eventful turn is one with a capture or a placement."""
        self.quiet = i64(0) if eventful else self.quiet + 1
        self.own, self.enemy = self.enemy, self.own
        self.own_hand, self.enemy_hand = self.enemy_hand, self.own_hand
        self.mover = 1 - self.mover
        self.start_turn(eventful)

    def start_turn(self, pieces_changed: bool) -> None:
        self.active = NO_POINT
        self.player = self.mover
        if pieces_changed and self.left(self.mover) <= self.setup.lose_at:
            self.finish(1 - self.mover, "too_few_pieces" if self.setup.lose_at else "no_pieces")
        elif pieces_changed and self.is_drawn():
            self.finish(NOBODY, "few_pieces_each")
        elif self.quiet >= self.setup.quiet_limit:
            self.end_quietly()
        elif not self.can_act():
            self.end_blocked()

    # Where a game differs from the others.

    def is_drawn(self) -> bool:
        return False

    def can_act(self) -> bool:
        return self.own_hand > 0 or self.grid.has_neighbour(self.own, self.empty())

    def end_quietly(self) -> None:
        self.finish(NOBODY, "quiet_limit")

    def end_blocked(self) -> None:
        self.finish(1 - self.mover, "blocked")

    def can_go_on(self) -> bool:
        """Whether the active piece of a written position has a turn to finish."""
        return False

    def symbols(self) -> str:
        return "wb."

    def symbol(self, point: i64) -> str:
        for seat in range(2):
            if self.pieces(seat) & bit(point):
                return SIDES[seat]
        return "." if self.grid.points & bit(point) else "-"

    def write_fields(self, fields: dict[str, str]) -> None:
        """Add what else the position needs."""

    def read_fields(self, written: PositionText) -> None:
        """Take what `write_fields` added."""

    # Shared by the games' own rules.

    def finish_by_count(self, reason: str) -> None:
        """More pieces left wins, and equal numbers draw."""
        lead = self.left(0) - self.left(1)
        self.finish(NOBODY if lead == 0 else 0 if lead > 0 else 1, reason)

    def jump_landings(self, pieces: i64, over: i64) -> i64:
        """Where these pieces would land by a short jump over one of `over`, on a square grid."""
        up = self.grid.stride
        along = (pieces << 1 & over) << 1 | (pieces >> 1 & over) >> 1
        return (along | (pieces << up & over) << up | (pieces >> up & over) >> up) & self.empty()

    def why_not_placement(self, action: i64) -> str:
        """What is wrong with a placement in any game, or the empty string."""
        if self.own_hand == 0:
            return "hand_empty"
        return "" if self.empty() & bit(self.moves.targets[action]) else "occupied"

    def why_not_removal(self, action: i64, due: bool) -> str:
        """What is wrong with an action as to removing, or the empty string."""
        origin = self.moves.origins[action]
        if origin == NO_POINT or self.moves.targets[action] != NO_POINT:
            return "must_remove" if due else ""
        if not due:
            return "no_removal_due"
        return "" if self.enemy & bit(origin) else "not_an_enemy"

    def why_not_journey(self, action: i64) -> str:
        """What is wrong with a move's two ends, or the empty string."""
        origin = self.moves.origins[action]
        if not self.own & bit(origin):
            return "not_your_piece"
        if self.active != NO_POINT and origin != self.active:
            return "same_piece"
        return "" if self.empty() & bit(self.moves.targets[action]) else "occupied"

    def ranks(self) -> list[str]:
        grid = self.grid
        return [
            "".join([self.symbol(rank * grid.stride + file) for file in range(grid.files)])
            for rank in range(grid.ranks)
        ]

    def describe(self, seat: int | None) -> dict[str, Any]:
        return {
            "ranks": self.ranks(),
            "hands": [self.hand(0), self.hand(1)],
            "left": [self.left(0), self.left(1)],
            "quiet": self.quiet,
            "active": None if self.active == NO_POINT else self.grid.name(self.active),
        }

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        out.put_points(self.pieces(seat), self.grid)
        out.put_points(self.pieces(1 - seat), self.grid)
        out.put_points(i64(0) if self.active == NO_POINT else bit(self.active), self.grid)
        out.put(self.hand(seat))
        out.put(self.hand(1 - seat))
        out.put(self.left(seat))
        out.put(self.left(1 - seat))
        out.put(self.quiet)

    def position(self) -> str:
        fields = {
            "hands": f"{self.hand(0)},{self.hand(1)}" if self.own_hand or self.enemy_hand else "",
            "quiet": str(self.quiet) if self.quiet else "",
            "active": "" if self.active == NO_POINT else self.grid.name(self.active),
        }
        self.write_fields(fields)
        return write_position(self.ranks(), SIDES[self.mover], fields)

    def set_position(self, text: str) -> None:
        written = PositionText(text, self.grid.files, self.grid.ranks, self.symbols(), SIDES)
        self.mover = written.seat
        self.player = written.seat
        own, enemy = SIDES[written.seat], SIDES[1 - written.seat]
        self.own = self.points_with(written, own + own.upper())
        self.enemy = self.points_with(written, enemy + enemy.upper())
        if self.points_with(written, "wbWB.") != self.grid.points:
            raise bad_position(
                Text("a - must stand wherever the board has no point, and only there")
            )
        counts = {str(held): held for held in range(int(self.setup.hand) + 1)}
        hands = written.take_list("hands", counts) or [0, 0]
        if len(hands) != 2:
            raise written.bad_field("hands")
        self.own_hand, self.enemy_hand = hands[written.seat], hands[1 - written.seat]
        if max(self.left(0), self.left(1)) > self.setup.pieces:
            raise bad_position(Text("a side has more than {most} pieces", most=self.setup.pieces))
        self.quiet = written.take_count("quiet", LONGEST_QUIET_LIMIT)
        self.active = self.take_point(written, "active", self.own)
        self.read_fields(written)
        written.finish()
        if self.active == NO_POINT:
            self._judge_afresh()
        elif self.quiet >= self.setup.quiet_limit or not self.can_go_on():
            raise written.bad_field("active")

    def _judge_afresh(self) -> None:
        if self.left(1 - self.mover) <= self.setup.lose_at:
            raise bad_position(Text("the side that has just moved had already lost"))
        self.start_turn(True)

    def points_with(self, written: PositionText, symbols: str) -> i64:
        points: i64 = 0
        for rank, row in enumerate(written.ranks):
            for file, symbol in enumerate(row):
                if symbol in symbols:
                    points |= bit(rank * self.grid.stride + file)
        return points

    def take_points(self, written: PositionText, name: str, among: i64) -> i64:
        points: i64 = 0
        known = {self.grid.name(point): point for point in members(among)}
        for point in written.take_list(name, known):
            points |= bit(point)
        return points

    def take_point(self, written: PositionText, name: str, among: i64) -> i64:
        points = members(self.take_points(written, name, among))
        if len(points) > 1:
            raise written.bad_field(name)
        return points[0] if points else NO_POINT

    def dump(self) -> Any:
        return self.position()

    def restore(self, dumped: Any) -> None:
        self.set_position(dumped)

    def copy_from(self, source: State) -> None:
        other = cast(PiecesState, source)
        self.copy_turn(other)
        self.mover = other.mover
        self.own = other.own
        self.enemy = other.enemy
        self.own_hand = other.own_hand
        self.enemy_hand = other.enemy_hand
        self.quiet = other.quiet
        self.active = other.active

    def key(self) -> i64:
        nearness = max(self.quiet + _QUIET_HORIZON - self.setup.quiet_limit, i64(0))
        small = self.mover | self.own_hand << 1 | self.enemy_hand << 6 | (self.active + 1) << 11
        return mix(mix(mix(1, self.own), self.enemy), small | nearness << 18)
