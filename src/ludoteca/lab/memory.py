"""The exercise's memory: a hundred cells that hold a hand of Truco as five linked lists."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, verbatim
from ludoteca.games.truco.rules.cards import NAMES, RANKS, SUITS, ZAP
from ludoteca.games.truco.rules.hand import TIED, UNDECIDED, Hand
from ludoteca.lab.inputs import whole

SIZE, END = 100, -1
PLAYERS = ("J1", "J2", "J3", "J4")
LISTS = (*PLAYERS, "stock")
CODES = range(10, 50)

HANDOUT = (
    *(88, 37, -1, 33, 1, 45, 3, 43, -1, 10),
    *(-1, 31, 5, 20, 11, 12, 13, 28, 15, 40),
    *(-1, 34, 17, 44, 21, 29, 23, 23, 25, 25),
    *(27, 18, 29, 42, 31, 19, -1, 39, 9, 21),
    *(33, 36, 19, 41, 37, 48, 39, 47, 45, 27),
    *(7, 14, 35, 49, 47, 13, 53, 24, 51, 15),
    *(55, 32, 59, 38, 41, 16, 49, 26, 61, 35),
    *(67, 11, 69, 46, 71, 30, 73, 17, 75, 22),
    *(77, 20, 41, 89, 59, 35, 7, 30, 57, 63),
    *(65, 43, 79, 31, 40, 82, 47, 11, 17, 71),
)

INSTRUCTIONS = (
    Text(
        "The memory M has 100 cells. Row 5, column 7 is address 57. M[0] points to five cells in a "
        "row: the heads of the lists of J1, J2, J3, J4 and the stock. A node is two cells, a card "
        "and then the next node's address, and -1 ends a list. Other cells hold junk."
    ),
    Text(
        "A card is two digits. The first is its suit: 1 ♦, 2 ♠, 3 ♥, 4 ♣. The second, from 0 to 9, "
        "is its rank, from the weakest: 4, 5, 6, 7, Q, J, K, A, 2, 3."
    ),
    Text(
        "The vira is the stock's second card. The rank after it gives the manilhas, which beat all "
        "others and rank by suit, from ♦ up to ♣. J1 and J3 play against J2 and J4. Equal best "
        "cards from both pairs tie a trick; between partners, the first played takes it. Whoever "
        "takes a trick leads the next. Two tricks win the hand; after a tie, the first trick won."
    ),
)
PSEUDOCODE = (
    Text("heads ← M[0]"),
    Text("for player from 1 to 4:"),
    Text("    node ← M[heads + player - 1]"),
    Text("    for row from 1 to 3:"),
    Text("        R[row, player] ← M[node]"),
    Text("        node ← M[node + 1]"),
    Text("node ← M[heads + 4]"),
    Text("node ← M[node + 1]"),
    Text("R[1, 5] ← M[node]"),
    Text("return R"),
)


class Node(NamedTuple):
    address: int
    card: int


@dataclass(frozen=True)
class Solution:
    nodes: dict[str, list[Node]]
    manilhas: list[int]
    """From the zap down."""
    tricks: list[str | None]
    """Who takes each of the three, with the cards played in list order. None is a tie."""
    tricks_played: int
    pair: int | None
    """1 for J1 and J3, 2 for J2 and J4, or None after three ties."""

    @property
    def lists(self) -> dict[str, list[int]]:
        return {name: [node.card for node in nodes] for name, nodes in self.nodes.items()}

    @property
    def vira(self) -> int:
        return self.nodes["stock"][1].card

    @property
    def matrix(self) -> list[list[int | None]]:
        rows = zip(*(self.lists[player] for player in PLAYERS), strict=True)
        return [[*row, None if index else self.vira] for index, row in enumerate(rows)]


def card_name(code: int) -> str:
    return RANKS[code % 10] + SUITS[code // 10 - 1]


def list_name(name: str) -> Text:
    return verbatim(name) if name in PLAYERS else Text("Stock")


def fault(code: str, address: int, cause: Text) -> LudotecaError:
    return LudotecaError(code, Text("Address {address}: {cause}.", address=address, cause=cause))


class _Walk:
    def __init__(self, memory: Sequence[int]) -> None:
        self._memory = memory
        self._seen_at: dict[int, int] = {}

    def pointer(self, address: int, cells: int) -> int:
        if not 0 <= (to := self._memory[address]) <= SIZE - cells:
            cause = Text(
                "the pointer {to} is out of range, which is 0 to {last}", to=to, last=SIZE - cells
            )
            raise fault("bad_pointer", address, cause)
        return to

    def follow(self, name: str, link: int) -> list[Node]:
        nodes: list[Node] = []
        while self._memory[link] != END:
            address = self.pointer(link, 2)
            if address in (node.address for node in nodes):
                cause = Text(
                    "{list} goes back to {to}, in a cycle", list=list_name(name), to=address
                )
                raise fault("cycle", link, cause)
            nodes.append(Node(address, self._card(address)))
            link = address + 1
        if name in PLAYERS and len(nodes) != 3:
            cause = Text("{list} must hold 3 cards, and holds {count}", list=name, count=len(nodes))
            raise fault("wrong_length", nodes[2].address + 1 if len(nodes) > 3 else link, cause)
        if len(nodes) < 2:
            raise fault(
                "wrong_length", link, Text("the stock ends before its second card, the vira")
            )
        return nodes

    def _card(self, address: int) -> int:
        if (card := self._memory[address]) not in CODES:
            cause = Text("{card} is no card: the codes go from 10 to 49", card=card)
            raise fault("impossible_card", address, cause)
        if card in self._seen_at:
            cause = Text(
                "the card {card} is repeated from address {first}",
                card=card,
                first=self._seen_at[card],
            )
            raise fault("repeated_card", address, cause)
        self._seen_at[card] = address
        return card


def _played_out(nodes: dict[str, list[Node]]) -> Solution:
    """By the game's own rules."""
    hands = [[NAMES.index(card_name(node.card)) for node in nodes[name]] for name in PLAYERS]
    hand = Hand(len(PLAYERS), (1 << len(CODES)) - 1, False)
    for cards in zip(*hands, strict=True):
        for card in cards:
            hand.deal(card)
    hand.deal(NAMES.index(card_name(nodes["stock"][1].card)))
    winners = []
    for trick in range(3):
        for _ in PLAYERS:
            hand.play(hands[hand.turn][trick], False)
        winners.append(int(hand.winner))
    played, team = next((n, team) for n, team in enumerate(winners, 1) if team != UNDECIDED)
    strengths = {code: int(hand.strength[NAMES.index(card_name(code))]) for code in CODES}
    manilhas = sorted((code for code in CODES if strengths[code] > ZAP - 4), reverse=True)
    takers = [None if taker == TIED else PLAYERS[taker] for taker in hand.takers]
    return Solution(nodes, manilhas, takers, played, None if team == TIED else team + 1)


def solve(memory: Sequence[int]) -> Solution:
    cells = [whole(f"M[{address}]", cell) for address, cell in enumerate(memory)]
    if len(cells) != SIZE:
        cause = Text("a memory has 100 cells, and this has {count}", count=len(cells))
        raise fault("missing_cell", min(len(cells), SIZE), cause)
    walk = _Walk(cells)
    heads = walk.pointer(0, len(LISTS))
    return _played_out({name: walk.follow(name, heads + n) for n, name in enumerate(LISTS)})
