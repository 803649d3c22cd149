"""The wargame's view as a tensor."""

from ludoteca.core.observation import Observer, Tensor, View
from ludoteca.games.four_hours.game import FourHours
from ludoteca.games.four_hours.rules.state import PHASES
from ludoteca.games.four_hours.scenario import hex_name

_PHASES = (*PHASES, "over")
_UNIT_FLAGS = ("moved", "fought", "attackers", "retreating")


class BattleObserver(Observer):
    def __init__(self, game: FourHours) -> None:
        self._scenario = scenario = game.scenario
        self._cells = {hex_name(at): (at.column - 1, at.row - 1) for at in scenario.hexes}
        self._units = [name for army in scenario.armies for name in army]
        ground = (scenario.hexes, scenario.forests, scenario.towns.values())
        self._terrain = [
            (kind, at.column - 1, at.row - 1) for kind, hexes in enumerate(ground) for at in hexes
        ]
        self.board = plane = (len(scenario.columns), max(scenario.columns))
        super().__init__(
            game,
            phase=(len(_PHASES),),
            round=(1,),
            turn=(2,),
            towns_held=(1,),
            terrain=(len(ground), *plane),
            units=(len(self._units), *plane),
            target=plane,
            **dict.fromkeys(_UNIT_FLAGS, (len(self._units),)),
        )

    def fill(self, tensor: Tensor, view: View) -> None:
        tensor.put("phase", _PHASES.index(view["phase"]))
        tensor.put("round", 0, value=min(view["round"] / self._scenario.rounds, 1))
        tensor.put_seat("turn", view["turn"])
        tensor.put("towns_held", 0, value=view["towns_held"] / len(self._scenario.towns))
        for cell in self._terrain:
            tensor.put("terrain", *cell)
        if view["target"]:
            tensor.put("target", *self._cells[view["target"]])
        for unit, name in enumerate(self._units):
            if at := view["units"][name]:
                tensor.put("units", unit, *self._cells[at])
        for flag in _UNIT_FLAGS:
            for name in view[flag]:
                tensor.put(flag, self._units.index(name))
