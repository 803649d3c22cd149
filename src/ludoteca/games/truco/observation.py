"""Truco's view as a tensor. Signals and calls are acts out of turn, and have no cells."""

from mypy_extensions import mypyc_attr

from ludoteca.core.observation import Observer, Tensor, View
from ludoteca.games.truco.game import Truco
from ludoteca.games.truco.recall import TrucoRecaller
from ludoteca.games.truco.rules.cards import NAMES
from ludoteca.games.truco.rules.state import ANSWERING, DEALING, ELEVEN, PLAYING, SCORED
from ludoteca.games.truco.rules.terms import GOAL
from ludoteca.games.truco.rules.views import UNSEEN

PHASES = (DEALING, ELEVEN, PLAYING, ANSWERING, SCORED)
_CARDS = {name: number for number, name in enumerate((*NAMES, UNSEEN))}


@mypyc_attr(native_class=False)
class TrucoObserver(Observer):
    def __init__(self, game: Truco) -> None:
        seats, cards = game.seats, len(NAMES)
        self._stakes = game.stakes
        self.recaller = TrucoRecaller(game)
        if game.terms.is_single_hand:
            most = game.stakes[max(game.terms.raises, 1)]
            self.return_range = (-most, most)
        super().__init__(
            game,
            phase=(len(PHASES),),
            score=(2,),
            brink=(2,),
            stake=(len(game.stakes),),
            asker=(seats,),
            first=(seats,),
            leader=(seats,),
            vira=(cards,),
            manilhas=(cards,),
            hands=(seats, cards),
            held=(seats,),
            blind=(seats, 3),
            tricks=(3, seats, cards + 1),
            takers=(3, seats + 1),
        )

    def fill(self, tensor: Tensor, view: View) -> None:
        tensor.put("phase", PHASES.index(view["phase"]))
        for team, points in enumerate(view["score"]):
            side = (team - tensor.seat) % 2
            tensor.put("score", side, value=min(points / GOAL, 1))
            tensor.put("brink", side, value=team in view["brink"])
        tensor.put("stake", self._stakes.index(view["stake"]))
        for role in ("asker", "first", "leader"):
            tensor.put_seat(role, view[role])
        if view["vira"]:
            tensor.put("vira", _CARDS[view["vira"]])
        for card in view["manilhas"]:
            tensor.put("manilhas", _CARDS[card])
        self._fill_hands(tensor, view)
        self._fill_tricks(tensor, view)

    def _fill_hands(self, tensor: Tensor, view: View) -> None:
        tensor.put_by_seat("held", [len(hand) for hand in view["hands"]], 3)
        for seat, hand in enumerate(view["hands"]):
            for card in hand:
                if card != UNSEEN:
                    tensor.put("hands", tensor.place_of(seat), _CARDS[card])
        for seat, numbers in enumerate(view["blind"] or ()):
            for number in numbers:
                tensor.put("blind", tensor.place_of(seat), number - 1)

    def _fill_tricks(self, tensor: Tensor, view: View) -> None:
        for trick, cards in enumerate(view["tricks"]):
            for seat, card in enumerate(cards):
                if card:
                    tensor.put("tricks", trick, tensor.place_of(seat), _CARDS[card])
        for trick, taker in enumerate(view["takers"]):
            tensor.put("takers", trick, self.seats if taker is None else tensor.place_of(taker))
