"""A pupil's exercise: a memory to read, and questions on it, on card codes and on generators."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from ludoteca.core.text import Text, verbatim
from ludoteca.games.truco.rules.cards import RANKS
from ludoteca.lab.class_lists import MOST_PUPILS
from ludoteca.lab.decks import shown
from ludoteca.lab.generators import Congruential, MiddleSquare
from ludoteca.lab.inputs import plain_minus, within
from ludoteca.lab.memory import (
    CODES,
    END,
    HANDOUT,
    LISTS,
    PLAYERS,
    SIZE,
    Solution,
    card_name,
    solve,
)
from ludoteca.primitives.rng import Rng

LARGEST_SEED = 10**9
TERMS = 3

_Item = TypeVar("_Item")

TAKERS = {**{player: verbatim(player) for player in PLAYERS}, "tie": Text("A tie")}
PAIRS = {"1": Text("Pair 1 (J1 and J3)"), "2": Text("Pair 2 (J2 and J4)"), "tie": Text("A tie")}


@dataclass(frozen=True)
class Question:
    id: str
    label: Text
    answer: str
    choices: Mapping[str, Text] = field(default_factory=dict)

    @property
    def answer_in_words(self) -> Text:
        return self.choices.get(self.answer) or verbatim(self.answer)

    def is_right(self, given: str) -> bool:
        return plain_minus(given).strip().lstrip("0") == self.answer.lstrip("0") and bool(
            given.strip()
        )


@dataclass(frozen=True)
class Part:
    title: Text
    questions: Sequence[Question]


@dataclass(frozen=True)
class Worksheet:
    memory: Sequence[int] = HANDOUT
    codes: Sequence[int] = (22, 46, 39)
    middle_square: MiddleSquare = field(default_factory=MiddleSquare)
    lcg: Congruential = field(default_factory=Congruential)

    @cached_property
    def solution(self) -> Solution:
        return solve(self.memory)

    def matrix_questions(self) -> list[list[Question]]:
        return [
            [
                Question(f"r{row}{column}", verbatim(f"R[{row}, {column}]"), str(card))
                for column, card in enumerate(cards, 1)
                if card is not None
            ]
            for row, cards in enumerate(self.solution.matrix, 1)
        ]

    def parts(self) -> list[Part]:
        """All that is asked after the matrix."""
        cards = {str(code): verbatim(shown(card_name(code))) for code in CODES}
        codes = [
            Question(f"code{n}", verbatim(str(c)), str(c), cards) for n, c in enumerate(self.codes)
        ]
        square, lcg = self.middle_square, self.lcg
        by_square = Text(
            "Middle square with 4 digits, from X0 = {seed}. If the square has more than 4, drop as "
            "many from each end as leaves at most 4.",
            seed=square.seed,
        )
        by_lcg = Text(
            "Linear congruential: X(n+1) = ({a} · X(n) + {c}) mod {m}, from X0 = {seed}.",
            **lcg.parameters(),
        )
        return [
            Part(
                Text("J1 leads, and all play in list order. Who takes each trick, and the hand?"),
                list(self._on_the_hand()),
            ),
            Part(Text("Which card does each code stand for?"), codes),
            Part(by_square, _terms("square", square.take(TERMS))),
            Part(by_lcg, _terms("lcg", lcg.take(TERMS))),
        ]

    def _on_the_hand(self) -> Iterator[Question]:
        solution, ranks = self.solution, {rank: verbatim(rank) for rank in RANKS}
        yield Question(
            "manilhas", Text("The manilhas' rank"), card_name(solution.manilhas[0])[0], ranks
        )
        for number, taker in enumerate(solution.tricks, 1):
            yield Question(
                f"trick{number}", Text("Trick {number}", number=number), taker or "tie", TAKERS
            )
        yield Question("pair", Text("The hand"), str(solution.pair or "tie"), PAIRS)

    def mark(self, answers: Mapping[str, str]) -> dict[str, bool]:
        groups = [*self.matrix_questions(), *(part.questions for part in self.parts())]
        return {q.id: q.is_right(answers.get(q.id, "")) for group in groups for q in group}


def _terms(name: str, numbers: list[int]) -> list[Question]:
    return [Question(f"{name}{n}", verbatim(f"X{n}"), str(x)) for n, x in enumerate(numbers, 1)]


def _shuffled(items: Sequence[_Item], rng: Rng) -> list[_Item]:
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in items]


def _new_memory(rng: Rng) -> list[int]:
    """The nodes, the block of heads and single cells of junk lie in any order after address 0."""
    cards = _shuffled(CODES, rng)
    lists = [*(cards[3 * player : 3 * player + 3] for player in range(len(PLAYERS))), cards[12:]]
    heads, junk = 0, SIZE - 1 - len(LISTS) - 2 * len(cards)
    blocks = [(heads, len(LISTS)), *((card, 2) for card in cards), *[(END, 1)] * junk]
    memory, address, placed = [int(rng.below(SIZE)) for _ in range(SIZE)], 1, {}
    for block, size in _shuffled(blocks, rng):
        placed[block], address = address, address + size
    memory[0] = placed[heads]
    for index, listed in enumerate(lists):
        link = placed[heads] + index
        for card in listed:
            memory[link], memory[placed[card]] = placed[card], card
            link = placed[card] + 1
        memory[link] = END
    return memory


def worksheet(seed: int | str, number: int | str) -> Worksheet:
    """The same seed and number give the same sheet, on paper and on the page, in every version."""
    sheet = within("seed", seed, 0, LARGEST_SEED) * 1000 + within("number", number, 1, MOST_PUPILS)
    rng = Rng(sheet)

    def between(low: int, high: int) -> int:
        return low + int(rng.below(high - low + 1))

    memory, codes = _new_memory(rng), _shuffled(CODES, rng)[:3]
    square = MiddleSquare(between(1100, 9999))
    while min(square.take(TERMS)) < 100:
        square = MiddleSquare(between(1100, 9999))
    m = between(500, 9999)
    lcg = Congruential(m, between(21, 499), between(1, 99), between(100, m - 1))
    return Worksheet(memory, codes, square, lcg)
