"""Boards of points joined by lines."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.primitives.bits import bit, lowest, members, shifted

MOST_POINTS: Final = 64
NO_POINT: Final = -1


def point_name(file: int, rank: int) -> str:
    return chr(ord("a") + file) + str(rank + 1)


@final
class Grid:
    """A point is `rank * stride + file`.

    The stride is one more than the files, so a step off either side lands on no point and a
    whole set of points can step at once, by a shift.
    """

    def __init__(self, files: int, ranks: int) -> None:
        self.files: Final[i64] = files
        self.ranks: Final[i64] = ranks
        self.stride: Final[i64] = files + 1
        self.points: i64 = 0
        self.directions: i64 = 4
        self.neighbours: Final = vec[i64]([0] * MOST_POINTS)
        self.numbers: Final[dict[str, int]] = {}
        # The eight directions, the four orthogonal ones first, each beside its opposite.
        up = self.stride
        self.offsets: Final = vec[i64]([1, -1, up, -up, up + 1, -up - 1, up - 1, 1 - up])
        self.exits: Final = vec[i64]([0] * 8)
        """For each direction, the points that have a line going that way."""

    def file_of(self, point: i64) -> i64:
        return point % self.stride

    def rank_of(self, point: i64) -> i64:
        return point // self.stride

    def name(self, point: i64) -> str:
        return point_name(self.file_of(point), self.rank_of(point))

    def names(self, points: i64) -> list[str]:
        return [self.name(point) for point in members(points)]

    def set_of(self, names: list[str]) -> i64:
        points: i64 = 0
        for name in names:
            points |= bit(self.numbers[name])
        return points

    def rank(self, rank: i64) -> i64:
        return (bit(self.files) - 1) << (rank * self.stride) & self.points

    def step(self, forth: i64) -> i64:
        """An even direction's offset. The mask spares compiled shifts a check of its range."""
        return self.offsets[forth] & 15

    def stepped(self, points: i64, direction: i64) -> i64:
        """Where these points arrive by one step along a line."""
        return shifted(points & self.exits[direction], self.offsets[direction])

    def spread(self, points: i64) -> i64:
        """These points and their neighbours, on a board whose lines are all one step long."""
        reached = points
        for direction in range(self.directions):
            reached |= self.stepped(points, direction)
        return reached

    def has_neighbour(self, points: i64, among: i64) -> bool:
        # One beside them is the usual case, and takes no loop.
        if ((points & self.exits[0]) << 1 | (points & self.exits[1]) >> 1) & among:
            return True
        while points:
            if self.neighbours[lowest(points)] & among:
                return True
            points &= points - 1
        return False

    def edges(self) -> list[tuple[int, int]]:
        return [
            (point, other)
            for point in members(self.points)
            for other in members(self.neighbours[point])
            if point < other
        ]

    def join(self, first: i64, second: i64) -> None:
        for point, other in ((first, second), (second, first)):
            self.points |= bit(point)
            self.numbers[self.name(point)] = point
            self.neighbours[point] |= bit(other)
            for direction in range(8):
                if point + self.offsets[direction] == other:
                    self.exits[direction] |= bit(point)


def square_grid(files: int, ranks: int, star: bool = False) -> Grid:
    """Orthogonal lines; with `star`, diagonals too through every other point, starting at a1."""
    grid = Grid(files, ranks)
    grid.directions = 8 if star else 4
    for rank in range(ranks):
        for file in range(files):
            steps = [(1, 0), (0, 1)]
            if star and (file + rank) % 2 == 0:
                steps += [(1, 1), (-1, 1)]
            for east, north in steps:
                if 0 <= file + east < files and rank + north < ranks:
                    point = rank * grid.stride + file
                    grid.join(point, point + north * grid.stride + east)
    return grid


def drawn_grid(files: int, ranks: int, lines: list[str]) -> Grid:
    """A board of just the lines given, each as its points in order: `a1-d1-g1`."""
    grid = Grid(files, ranks)
    for line in lines:
        points = [
            (int(name[1]) - 1) * (files + 1) + ord(name[0]) - ord("a") for name in line.split("-")
        ]
        for index in range(1, len(points)):
            grid.join(points[index - 1], points[index])
    return grid
