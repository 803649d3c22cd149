"""Follows the cards through a seat's log, to learn where the unseen ones can be.

Everyone knows what each batch of the pile holds, and who drew from it. So a card that a seat shows
accounts for one of its earlier draws, from a batch that had such a card. What is left of a batch
lies among the draws from it that nothing accounts for.
"""

from __future__ import annotations

from typing import Any, Final, final

from ludoteca.games.porradaria.rules.cards import NONE
from ludoteca.games.porradaria.rules.table import Table
from ludoteca.primitives.rng import Rng

_TRIES_FOR_EACH_CARD: Final = 40
_ONE_BLIND_TRY_IN: Final = 6


@final
class Draw:
    """A card that the observer did not see being drawn."""

    def __init__(self, batch: int) -> None:
        self.batch: Final = batch
        self.explains: Sighting | None = None


@final
class Sighting:
    """A card that a seat turned out to hold. It was one of the seat's first `draws`."""

    def __init__(self, seat: int, card: int, draws: int) -> None:
        self.seat: Final = seat
        self.card: Final = card
        self.draws: Final = draws


@final
class Trace:
    def __init__(self, table: Table, observer: int) -> None:
        self._table: Final = table
        self.batches: Final = [table.deck.in_play(table.chosen())]
        """Of each batch since the deal, the cards that are not accounted for."""
        self.opened = 0
        """How many of them have been drawn from."""
        self.left_on_top = 0
        """The cards that the latest of those still has in the pile."""
        self.known: Final[list[list[int]]] = [[] for _ in table.hands]
        self.draws: Final[list[list[Draw]]] = [[] for _ in table.hands]
        self.armed_with: Final = [0] * len(table.hands)
        """The size of an attack that a seat took back after a fuga, and so still holds."""
        self.is_unarmed: Final = [False] * len(table.hands)
        self._sightings: Final[list[Sighting]] = []
        self._strays: Final[list[int]] = []
        for entry in _since_the_deal(table.story_from(0, None if observer == NONE else observer)):
            self._read(entry)
        if observer != NONE:
            # In a sample, the log of any seat but its own lacks the cards that the seat drew.
            side = table.side_of(observer)
            laid = side.cards if side.seat == observer and not side.is_shown else []
            for card in sorted(table.hands[observer] + laid):
                self._see(observer, card)

    def _read(self, entry: dict[str, Any]) -> None:
        event: str = entry["event"]
        seat: int = entry.get("seat", NONE)
        names: list[str] = [entry["card"]] if "card" in entry else entry.get("cards", [])
        cards = [self._table.deck.numbers[name] for name in names]
        if event == "deal" or event == "draw":
            self._draw(seat, cards)
            self.known[seat] += cards
            self.is_unarmed[seat] = False
        elif event == "turn_up":
            self._draw(seat, cards)
        elif event == "show" or event == "flee":
            for card in cards:
                self._see(seat, card)
            self.armed_with[seat] = 0
        elif event == "keep":
            self.known[seat] += cards
            self.is_unarmed[seat] = False
        elif event == "under":
            self.batches.append(cards)
        elif event == "attack":
            self.armed_with[seat] = entry["count"]
        elif event == "pass":
            self.is_unarmed[seat] = entry["unarmed"]

    def _draw(self, seat: int, seen: list[int]) -> None:
        if self.left_on_top == 0:
            self.left_on_top = len(self.batches[self.opened])
            self.opened += 1
        self.left_on_top -= 1
        top = self.batches[self.opened - 1]
        if not seen:
            self.draws[seat].append(Draw(self.opened - 1))
        elif seen[0] in top:
            top.remove(seen[0])
        else:
            self._strays.append(seen[0])

    def _see(self, seat: int, card: int) -> None:
        if card in self.known[seat]:
            self.known[seat].remove(card)
        else:
            self._sightings.append(Sighting(seat, card, len(self.draws[seat])))

    def account(self, rng: Rng) -> None:
        """Gives each sighting a draw, ousting another that is in its way.

        The puzzle is a hard one in general. Whatever is unsolved when the tries run out is settled
        without regard to batches, which still keeps every card and every count.
        """
        origins = [batch.copy() for batch in self.batches]
        waiting = self._sightings[::-1]
        unsolved: list[Sighting] = []
        tries = _TRIES_FOR_EACH_CARD * len(waiting)
        while waiting and tries:
            tries -= 1
            sighting = waiting.pop()
            draw = self._draw_for(sighting, origins, rng)
            if draw is None:
                unsolved.append(sighting)
                continue
            self._oust(draw, waiting)
            if sighting.card not in self.batches[draw.batch]:
                self._oust(self._rival(draw.batch, sighting.card, rng), waiting)
            draw.explains = sighting
            self.batches[draw.batch].remove(sighting.card)
        for sighting in unsolved + waiting:
            self.open_draws(sighting.seat)[0].explains = sighting
            self._strays.append(sighting.card)
        for card in self._strays:
            next(batch for batch in self.batches if card in batch).remove(card)

    def open_draws(self, seat: int) -> list[Draw]:
        return [draw for draw in self.draws[seat] if draw.explains is None]

    def _draw_for(self, sighting: Sighting, origins: list[list[int]], rng: Rng) -> Draw | None:
        """The oldest draw that is free to explain it; or else one of the least disputed."""
        possible: list[Draw] = []
        half_free: list[Draw] = []
        for draw in self.draws[sighting.seat][: sighting.draws]:
            is_left = sighting.card in self.batches[draw.batch]
            if is_left and draw.explains is None:
                return draw
            if sighting.card in origins[draw.batch]:
                possible.append(draw)
                if is_left or draw.explains is None:
                    half_free.append(draw)
        choices = half_free if half_free and rng.below(_ONE_BLIND_TRY_IN) else possible
        return choices[rng.below(len(choices))] if choices else None

    def _rival(self, batch: int, card: int, rng: Rng) -> Draw:
        rivals: list[Draw] = []
        for draws in self.draws:
            for draw in draws:
                if draw.batch == batch and draw.explains and draw.explains.card == card:
                    rivals.append(draw)
        return rivals[rng.below(len(rivals))]

    def _oust(self, draw: Draw, waiting: list[Sighting]) -> None:
        ousted = draw.explains
        if ousted is not None:
            self.batches[draw.batch].append(ousted.card)
            waiting.append(ousted)
            draw.explains = None


def _since_the_deal(log: list[Any]) -> list[Any]:
    start = len(log)
    while log[start - 1]["event"] != "shuffle":
        start -= 1
    return log[start:]
