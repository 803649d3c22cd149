"""Porradaria's view as a tensor."""

from collections import Counter

from mypy_extensions import mypyc_attr

from ludoteca.core.observation import Observer, Tensor, View
from ludoteca.games.porradaria.game import Porradaria
from ludoteca.games.porradaria.recall import BATCHES, PorradariaRecaller
from ludoteca.games.porradaria.rules.table import MOST_ROUNDS, PHASES

MOST_CORINGAS = 4


@mypyc_attr(native_class=False)
class PorradariaObserver(Observer):
    is_zero_sum = False

    def __init__(self, game: Porradaria) -> None:
        deck, seats = game.box.deck, game.seats
        self._cards = deck.numbers
        self._characters = {each.name: number for number, each in enumerate(deck.characters)}
        in_play = deck.in_play(list(range(seats * int(game.options["characters"]))))
        self._copies, self._deck_size = dict(Counter(deck.names(in_play))), len(in_play)
        self.recaller = PorradariaRecaller(game, self._copies)
        # In a round a seat fights at most once as the attacker, and once as the defender.
        self._most_tokens = game.wins or 2 * MOST_ROUNDS
        cards, characters = len(deck.cards), len(deck.characters)
        super().__init__(
            game,
            phase=(len(PHASES),),
            round=(1,),
            turn=(seats,),
            idle_turns=(1,),
            characters=(seats, characters),
            cards=(seats,),
            tokens=(seats,),
            attacked=(seats,),
            out=(seats,),
            pile=(BATCHES,),
            hand=(cards,),
            drawn=(cards,),
            aside=(cards,),
            battle_seat=(2, seats),
            battle_character=(2, characters),
            battle_count=(2,),
            battle_shown=(2,),
            battle_cards=(2, cards),
            battle_coringas=(2, cards),
            last_battle=(2, cards),
        )

    def fill(self, tensor: Tensor, view: View) -> None:
        tensor.put("phase", PHASES.index(view["phase"]))
        tensor.put("round", 0, value=min(view["round"] / MOST_ROUNDS, 1))
        tensor.put_seat("turn", view["turn"])
        tensor.put("idle_turns", 0, value=view["idle_turns"] / self.seats)
        for seat, facts in enumerate(view["seats"]):
            self._fill_seat(tensor, tensor.place_of(seat), facts)
        pile = view["pile"]
        for batch, size in enumerate([*pile[: BATCHES - 1], sum(pile[BATCHES - 1 :])]):
            tensor.put("pile", batch, value=size / self._deck_size)
        for part in ("hand", "aside"):
            for card in view[part]:
                tensor.put(part, self._cards[card], value=self._share(card, view[part]))
        if view["drawn"]:
            tensor.put("drawn", self._cards[view["drawn"]])
        for side, name in enumerate(("attack", "defence")):
            if view[name]:
                self._fill_side(tensor, side, view[name])
            if view["last_battle"]:
                self._put_cards(tensor, "last_battle", side, view["last_battle"][name]["cards"])

    def _fill_seat(self, tensor: Tensor, place: int, facts: View) -> None:
        for character in facts["characters"]:
            tensor.put("characters", place, self._characters[character])
        tensor.put("cards", place, value=facts["cards"] / self._deck_size)
        tensor.put("tokens", place, value=min(facts["tokens"] / self._most_tokens, 1))
        tensor.put("attacked", place, value=facts["attacked"])
        tensor.put("out", place, value=facts["out"])

    def _fill_side(self, tensor: Tensor, side: int, facts: View) -> None:
        tensor.put("battle_seat", side, tensor.place_of(facts["seat"]))
        if facts["character"]:
            tensor.put("battle_character", side, self._characters[facts["character"]])
        tensor.put("battle_count", side, value=facts["count"] / self._deck_size)
        tensor.put("battle_shown", side, value=facts["shown"])
        self._put_cards(tensor, "battle_cards", side, facts["cards"] or [])
        for card in facts["coringas"]:
            count = facts["coringas"].count(card)
            tensor.put("battle_coringas", side, self._cards[card], value=count / MOST_CORINGAS)

    def _put_cards(self, tensor: Tensor, part: str, side: int, cards: list[str]) -> None:
        for card in cards:
            tensor.put(part, side, self._cards[card], value=self._share(card, cards))

    def _share(self, card: str, cards: list[str]) -> float:
        # Whichever characters are chosen, each of their own cards comes once.
        return cards.count(card) / self._copies.get(card, 1)
