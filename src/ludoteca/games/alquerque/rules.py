"""The rules of Alquerque, and of Fetaix, which adds mullahs and forbids stepping back."""

from __future__ import annotations

from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.position import PositionText
from ludoteca.core.state import State
from ludoteca.games.common.rules.pieces import PiecesState, Setup
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, lowest, mix, shifted
from ludoteca.primitives.geometry import NO_POINT, square_grid
from ludoteca.primitives.tensor_writer import TensorWriter

GRID: Final = square_grid(5, 5, star=True)

# The steps along the four lines through a point. Only the crossings have the diagonal two.
_EAST: Final[i64] = 1
_NORTH: Final[i64] = 6
_NORTH_EAST: Final[i64] = 7
_NORTH_WEST: Final[i64] = 5
_CROSSINGS: Final[i64] = GRID.exits[4] | GRID.exits[5] | GRID.exits[6] | GRID.exits[7]
_FAR_RANKS: Final = vec[i64]([GRID.rank(4), GRID.rank(0)])


def _run(start: i64, step: i64, empty: i64) -> i64:
    """The unbroken run of empty points beyond `start`. No line has more than four."""
    run = shifted(start, step) & empty
    run |= shifted(run, step) & empty
    run |= shifted(run, step) & empty
    return run | shifted(run, step) & empty


def _slides(mullah: i64, empty: i64) -> i64:
    slides: i64 = 0
    for direction in range(i64(8) if mullah & _CROSSINGS else i64(4)):
        slides |= _run(mullah, GRID.offsets[direction], empty)
    return slides


def _landings_along(step: i64, piece: i64, mullah: bool, prey: i64, empty: i64) -> i64:
    if not mullah:
        return ((piece << step & prey) << step | (piece >> step & prey) >> step) & empty
    ahead = (piece | _run(piece, step, empty)) << step & prey
    behind = (piece | _run(piece, -step, empty)) >> step & prey
    return _run(ahead, step, empty) | _run(behind, -step, empty)


def _landings(piece: i64, mullah: bool, prey: i64, empty: i64) -> i64:
    """Where a piece could land by one jump."""
    return (
        _landings_along(_EAST, piece, mullah, prey, empty)
        | _landings_along(_NORTH, piece, mullah, prey, empty)
        | _landings_along(_NORTH_EAST, piece & _CROSSINGS, mullah, prey, empty)
        | _landings_along(_NORTH_WEST, piece & _CROSSINGS, mullah, prey, empty)
    )


def _jumpers_along(step: i64, pieces: i64, mullahs: i64, prey: i64, empty: i64) -> i64:
    forwards = (prey & empty >> step) >> step
    backwards = (prey & empty << step) << step
    found = pieces & (forwards | backwards)
    if pieces & mullahs:
        forwards = (forwards & empty | _run(forwards & empty, -step, empty)) >> step
        backwards = (backwards & empty | _run(backwards & empty, step, empty)) << step
        found |= pieces & mullahs & (forwards | backwards)
    return found


def jumpers_among(pieces: i64, mullahs: i64, prey: i64, empty: i64) -> i64:
    return (
        _jumpers_along(_EAST, pieces, mullahs, prey, empty)
        | _jumpers_along(_NORTH, pieces, mullahs, prey, empty)
        | _jumpers_along(_NORTH_EAST, pieces & _CROSSINGS, mullahs, prey, empty)
        | _jumpers_along(_NORTH_WEST, pieces & _CROSSINGS, mullahs, prey, empty)
    )


@final
class AlquerqueState(PiecesState):
    def __init__(self, game: Game, setup: Setup, fetaix: bool) -> None:
        super().__init__(game, setup)
        self.fetaix: Final = fetaix
        self.mullahs: i64 = 0
        self.jumped: i64 = 0
        """The enemies jumped in this turn. They stay, and block, until it ends."""

    def jumpers(self) -> i64:
        """The pieces that may jump now."""
        pieces = self.own if self.active == NO_POINT else bit(self.active)
        return jumpers_among(pieces, self.mullahs, self.enemy & ~self.jumped, self.empty())

    def list_actions(self, actions: Actions) -> None:
        jumpers = self.jumpers()
        if jumpers:
            self._list_longest_jumps(jumpers, actions)
        elif self.fetaix:
            self._list_fetaix_moves(actions)
        else:
            self.moves.list_steps(self.own, self.empty(), actions)

    def _list_fetaix_moves(self, actions: Actions) -> None:
        """A plain piece steps sideways or forwards, and a mullah slides any way."""
        plain, mullahs = self.own & ~self.mullahs, self.own & self.mullahs
        forwards = 1 - 2 * self.mover
        self._list_steps(plain, _EAST, actions)
        self._list_steps(plain, -_EAST, actions)
        self._list_steps(plain, forwards * _NORTH, actions)
        self._list_steps(plain & _CROSSINGS, forwards * _NORTH_EAST, actions)
        self._list_steps(plain & _CROSSINGS, forwards * _NORTH_WEST, actions)
        while mullahs:
            origin = lowest(mullahs)
            self.moves.list_journeys(origin, _slides(bit(origin), self.empty()), actions)
            mullahs &= mullahs - 1

    def _list_steps(self, pieces: i64, step: i64, actions: Actions) -> None:
        self.moves.list_arrivals(shifted(pieces, step) & self.empty(), step, actions, 0)

    def _list_longest_jumps(self, jumpers: i64, actions: Actions) -> None:
        most: i64 = 0
        while jumpers:
            origin = lowest(jumpers)
            mullah = self.mullahs & bit(origin) != 0
            prey, empty = self.enemy & ~self.jumped, self.empty() | bit(origin)
            landings = _landings(bit(origin), mullah, prey, empty)
            if not most and not (jumpers & jumpers - 1 or landings & landings - 1):
                # An only jump has nothing to be compared with.
                actions.add(self.moves.journey(origin, lowest(landings)))
                return
            while landings:
                taken = self._taken_by_way_of(origin, lowest(landings), mullah, prey, empty)
                if taken > most:
                    most = taken
                    actions.clear()
                if taken == most:
                    actions.add(self.moves.journey(origin, lowest(landings)))
                landings &= landings - 1
            jumpers &= jumpers - 1

    def _taken_by_way_of(
        self, origin: i64, target: i64, mullah: bool, prey: i64, empty: i64
    ) -> i64:
        """The most pieces that a chain which starts with this jump can take."""
        prey &= ~self.moves.passed[self.moves.journey(origin, target)]
        landings = _landings(bit(target), mullah, prey, empty)
        most: i64 = 0
        while landings:
            most = max(most, self._taken_by_way_of(target, lowest(landings), mullah, prey, empty))
            landings &= landings - 1
        return 1 + most

    def advance(self, action: i64) -> None:
        origin, target = self.moves.origins[action], self.moves.targets[action]
        self.slide(origin, target)
        if self.mullahs & bit(origin):
            self.mullahs ^= bit(origin) | bit(target)
        self.jumped |= self.moves.passed[action] & self.enemy
        self.active = target
        if self.can_go_on():
            return
        jumped = self.jumped
        self.jumped = 0
        self.enemy &= ~jumped
        self.mullahs &= ~jumped
        if self.fetaix:
            self.mullahs |= bit(target) & _FAR_RANKS[self.mover]
        self.end_turn(jumped != 0)

    def can_go_on(self) -> bool:
        return self.jumped != 0 and self.jumpers() != 0

    def can_act(self) -> bool:
        if (self.own << _EAST | self.own >> _EAST) & self.empty():
            return True
        actions = Actions()
        self.list_actions(actions)
        return actions.count > 0

    def why_illegal(self, action: i64) -> str:
        fault = self.why_not_journey(action)
        if fault:
            return fault
        origin, passed = self.moves.origins[action], self.moves.passed[action]
        in_the_way = passed & ~self.empty()
        mullah = self.mullahs & bit(origin) != 0
        if not mullah and passed & (passed - 1):
            return "out_of_reach"
        if in_the_way & self.jumped:
            return "already_jumped"
        if in_the_way & self.own or in_the_way & (in_the_way - 1):
            return "path_blocked"
        if in_the_way:
            return "must_take_most"
        if passed and not mullah:
            return "nothing_to_jump"
        return "capture_compulsory" if self.jumpers() else "no_stepping_back"

    def symbol(self, point: i64) -> str:
        plain = super().symbol(point)
        return plain.upper() if self.mullahs & bit(point) else plain

    def symbols(self) -> str:
        return "wbWB." if self.fetaix else "wb."

    def describe(self, seat: int | None) -> dict[str, Any]:
        return {**super().describe(seat), "jumped": self.grid.names(self.jumped)}

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        super().write_cells(seat, out)
        out.put_points(self.jumped, self.grid)
        out.put_points(self.mullahs & (self.own | self.enemy), self.grid)

    def write_fields(self, fields: dict[str, str]) -> None:
        fields["jumped"] = ",".join(self.grid.names(self.jumped))

    def read_fields(self, written: PositionText) -> None:
        self.mullahs = self.points_with(written, "WB")
        if self.active != NO_POINT:
            self.jumped = self.take_points(written, "jumped", self.enemy)

    def copy_from(self, source: State) -> None:
        super().copy_from(source)
        other = cast(AlquerqueState, source)
        self.mullahs = other.mullahs
        self.jumped = other.jumped

    def key(self) -> i64:
        return mix(super().key(), self.mullahs | self.jumped << 30)
