"""The wargame's view as a tensor."""

from mypy_extensions import mypyc_attr

from ludoteca.core.observation import Observer, Tensor, View
from ludoteca.games.four_hours.game import FourHours
from ludoteca.games.four_hours.rules.state import PHASES
from ludoteca.games.four_hours.scenario import hex_name

_PHASES = (*PHASES, "over")
_UNIT_FLAGS = ("moved", "fought", "attackers", "retreating")


@mypyc_attr(native_class=False)
class BattleObserver(Observer):
    def __init__(self, game: FourHours) -> None:
        self._scenario = scenario = game.scenario
        self.board = plane = (len(scenario.columns), max(scenario.columns))
        self._area = plane[0] * plane[1]
        self._cells = {
            hex_name(at): (at.column - 1) * plane[1] + at.row - 1 for at in scenario.hexes
        }
        self._units = [name for army in scenario.armies for name in army]
        ground = (scenario.hexes, scenario.forests, scenario.towns.values())
        self._terrain = [
            kind * self._area + self._cells[hex_name(at)]
            for kind, hexes in enumerate(ground)
            for at in hexes
        ]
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
        tensor.put_each("terrain", self._terrain)
        if view["target"]:
            tensor.put_each("target", [self._cells[view["target"]]])
        hexes = enumerate([view["units"][name] for name in self._units])
        tensor.put_each("units", [unit * self._area + self._cells[at] for unit, at in hexes if at])
        for flag in _UNIT_FLAGS:
            tensor.put_each(flag, [self._units.index(name) for name in view[flag]])
