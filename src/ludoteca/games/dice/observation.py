"""The dice games' views as tensors. Side bets and chairs change only by acts, and have no cells."""

from mypy_extensions import mypyc_attr

from ludoteca.core.observation import Observer, Shape, Tensor, View
from ludoteca.games.dice.game import DiceGame
from ludoteca.games.dice.rules.match import COVER, DRAW, ENDED, KEEP, ROLLING, STAKE, THROWING
from ludoteca.games.dice.throws import BY_NAME

PHASES = (DRAW, KEEP, STAKE, COVER, ROLLING, THROWING, ENDED)
_THROWS = {name: number for number, name in enumerate(BY_NAME)}


@mypyc_attr(native_class=False)
class DiceObserver(Observer):
    def __init__(self, game: DiceGame, **shapes: Shape) -> None:
        seats = game.seats
        self._all_chips, self._rounds = seats * game.chips, game.rounds
        self.return_range = (-game.chips, self._all_chips - game.chips)
        super().__init__(
            game,
            phase=(len(PHASES),),
            round=(1,),
            banker=(seats,),
            thrower=(seats,),
            chips=(seats,),
            set_aside=(seats,),
            covers=(seats,),
            stake=(1,),
            throw=(len(_THROWS),),
            **shapes,
        )

    def fill(self, tensor: Tensor, view: View) -> None:
        tensor.put("phase", PHASES.index(view["phase"]))
        tensor.put("round", 0, value=min(view["round"] / self._rounds, 1))
        for role in ("banker", "thrower"):
            tensor.put_seat(role, view[role])
        for amounts in ("chips", "set_aside", "covers"):
            tensor.put_by_seat(amounts, view[amounts], self._all_chips)
        tensor.put("stake", 0, value=view["stake"] / self._all_chips)
        if view["throw"]:
            tensor.put("throw", _THROWS[view["throw"]])


@mypyc_attr(native_class=False)
class CrepeObserver(DiceObserver):
    def __init__(self, game: DiceGame) -> None:
        super().__init__(game, point=(11,))

    def fill(self, tensor: Tensor, view: View) -> None:
        super().fill(tensor, view)
        if view["point"]:
            tensor.put("point", view["point"] - 2)


@mypyc_attr(native_class=False)
class CivisObserver(DiceObserver):
    def __init__(self, game: DiceGame) -> None:
        super().__init__(game, to_beat=(len(_THROWS),))

    def fill(self, tensor: Tensor, view: View) -> None:
        super().fill(tensor, view)
        if view["to_beat"]:
            tensor.put("to_beat", _THROWS[view["to_beat"]])


@mypyc_attr(native_class=False)
class BarbudiObserver(DiceObserver):
    def __init__(self, game: DiceGame) -> None:
        super().__init__(game, shooter=(game.seats,))

    def fill(self, tensor: Tensor, view: View) -> None:
        super().fill(tensor, view)
        tensor.put_seat("shooter", view["shooter"])
