"""Deals a practice game of cards by a generator, so that a class can predict the cards."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.history import Step
from ludoteca.core.parts import Dealt
from ludoteca.core.state import CHANCE, State
from ludoteca.core.text import Text
from ludoteca.lab.generators import System, generator
from ludoteca.lab.shuffles import METHODS, USUAL_SWAPS, Dealer


@dataclass(frozen=True)
class Practice:
    """Tables store it, so a field may be added but never changed."""

    generator: str
    shuffle: str = "draw"
    swaps: int = USUAL_SWAPS

    def _dealer(self, game: Game) -> Dealer:
        source = generator(self.generator)
        if not isinstance(game, Dealt) or isinstance(source, System):
            refusal = Text(
                "Only Truco can be dealt for practice, and only by a generator with a seed."
            )
            raise LudotecaError("no_practice", refusal)
        return Dealer(source, self.shuffle, game.deck_size, self.swaps)

    def in_full(self, game: Game) -> Practice:
        """Checked, and with every parameter spelt out."""
        dealer = self._dealer(game)
        return Practice(str(dealer.source), dealer.method, dealer.swaps)

    def _cards(self, game: Game) -> Iterator[str]:
        """Each hand comes off the top of a fresh shuffle."""
        dealer = self._dealer(game)
        assert isinstance(game, Dealt)
        while True:
            yield from dealer.shuffle().cards[: game.cards_in_a_deal]

    def deal(self, state: State, history: Sequence[Step]) -> list[str]:
        if state.player != CHANCE:
            return []
        already_dealt = sum(step.seat == CHANCE for step in history)
        names, cards = [], islice(self._cards(state.game), already_dealt, None)
        while state.player == CHANCE:
            names.append(next(cards))
            state.play(names[-1])
        return names

    def tags(self) -> dict[str, str]:
        swaps = f" swaps={self.swaps}" * (self.shuffle == "swap")
        return {"Deal": f"predictable: {self.generator}; {self.shuffle}{swaps}"}

    def warning(self) -> Text:
        return Text(
            "Practice: the deals are predictable. Generator: {generator}. Shuffle: {shuffle}.",
            generator=textwrap.shorten(self.generator, 120, placeholder="…"),
            shuffle=METHODS[self.shuffle],
        )
