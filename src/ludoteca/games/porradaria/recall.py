"""What a seat of Porradaria remembers: the key, and the parts that an information tensor adds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from mypy_extensions import mypyc_attr

from ludoteca.core.observation import Recaller, Tensor, View
from ludoteca.core.state import State
from ludoteca.engine.journal import Entry
from ludoteca.games.porradaria.game import Porradaria
from ludoteca.games.porradaria.rules.attacks import LONGEST_ATTACK
from ludoteca.games.porradaria.rules.table import CHOOSING, PHASES, Table
from ludoteca.games.porradaria.rules.tracing import Trace

KEY_CELLS = 1024
BATCHES = 8
"""The pile's oldest batches have a place each; the last place is for all the rest."""

_LETTERS = {
    "choose": "C",
    "pass": "P",
    "attack": "A",
    "flee": "F",
    "show": "S",
    "turn_up": "T",
    "coringa": "N",
    "battle": "B",
    "discard": "D",
}
"""The other events follow from these by the rules, and so does who acts."""


@mypyc_attr(native_class=False)
class PorradariaRecaller(Recaller):
    def __init__(self, game: Porradaria, copies: Mapping[str, int]) -> None:
        deck = game.box.deck
        self._copies = [copies.get(card.name, 1) for card in deck.cards]
        self._codes = {name: f"{number:02x}" for name, number in deck.numbers.items()}
        self._characters = {each.name: f"{n:02x}" for n, each in enumerate(deck.characters)}
        seats, cards = game.seats, len(deck.cards)
        super().__init__(
            game,
            KEY_CELLS,
            known=(seats, cards),
            batches=(BATCHES, cards),
            armed_with=(seats,),
            unarmed=(seats,),
        )

    def key(self, state: State, seat: int | None) -> str:
        view = state.view(seat)
        story = "".join(map(self._word_for, state.story_from(0, seat)))
        # The log has nothing of a battle that is being laid, and a sample's has lost the hand.
        sides = [self._side(view[name]) for name in ("attack", "defence") if view[name]]
        now = [self._cards(view["hand"] or []), f"{PHASES.index(view['phase']):x}", *sides]
        return "|".join([story, *now])

    def _word_for(self, entry: Entry) -> str:
        event = entry["event"]
        cards = self._cards([entry["card"]] if "card" in entry else entry.get("cards", []))
        if event in ("deal", "draw"):
            return f"+{cards}"
        if event not in _LETTERS:
            return ""
        character = (entry["defence"] if event == "battle" else entry).get("character", "")
        attack = f"{entry['target']}{entry['count']}" if event == "attack" else ""
        return _LETTERS[event] + self._characters.get(character, "") + attack + cards

    def _side(self, side: View) -> str:
        character = self._characters.get(side["character"], "--")
        return f"{side['seat']}{character}{side['count']}{self._cards(side['cards'] or [])}"

    def _cards(self, names: list[str]) -> str:
        return "".join([self._codes[name] for name in names])

    def fill(self, tensor: Tensor, state: State) -> None:
        assert isinstance(state, Table)
        if state.phase == CHOOSING:
            return
        trace = Trace(state, tensor.seat)
        for seat in range(self.seats):
            place = tensor.place_of(seat)
            if seat != tensor.seat:
                self._put_cards(tensor, "known", place, trace.known[seat])
            tensor.put("armed_with", place, value=trace.armed_with[seat] / LONGEST_ATTACK)
            tensor.put("unarmed", place, value=trace.is_unarmed[seat])
        pile = trace.batches[len(trace.batches) - len(state.pile) :]
        rest = [card for batch in pile[BATCHES - 1 :] for card in batch]
        for place, batch in enumerate([*pile[: BATCHES - 1], rest]):
            self._put_cards(tensor, "batches", place, batch)

    def _put_cards(self, tensor: Tensor, part: str, row: int, cards: list[int]) -> None:
        for card, count in Counter(cards).items():
            tensor.put(part, row, card, value=count / self._copies[card])
