"""Oware, explained."""

from __future__ import annotations

from ludoteca.core.game import Game
from ludoteca.core.state import State
from ludoteca.core.text import Text, joined
from ludoteca.games.common import handbook as common
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Source, Stage, Variant

_WHOLE_ROW = "2-3-1-4-0-2-1-2-0-0-0-0-15-18-S"


def write(game: Game) -> Handbook:
    return Handbook(
        goal=Text("End the game with more seeds than your opponent."),
        chapters=(_sowing(), _capturing(game), _ending(game)),
        history=(
            Text(
                "Oware is played in Ghana. It belongs to the mancala family, the sowing games "
                "found all over Africa, whose boards, seeds and harvests change from one region "
                "to the next. Under other names it is known across West Africa and in the "
                "Caribbean."
            ),
        ),
        other_names=("Awalé", "Ayoayo", "Ouri", "Wari", "Warri"),
        variants=(
            Variant(
                Text("Abapa (tournament)"),
                Text("The rules of competitions, which take the three variants below together."),
                game.presets["abapa"].options,
            ),
            Variant(
                Text("Feeding"),
                Text("In this variant you must leave your opponent a seed whenever you can."),
                {"feeding": True},
            ),
            Variant(
                Text("Leftovers count"),
                Text(
                    "In this variant each player ends by collecting the seeds left in their own "
                    "row."
                ),
                {"leftovers": True},
            ),
            Variant(
                Text("No grand slam"),
                Text(
                    "In this variant a move that would empty your opponent's row captures nothing."
                ),
                {"grand_slam": False},
            ),
        ),
        sources=(
            common.LOBOGAMES,
            Source(
                Text("Didier Ruef's note to a photograph of Oware, for the game's other names."),
                "https://www.didierruef.com/image/I0000mB98OKXJ4sE",
            ),
        ),
        stage=Stage(_describe),
    )


def _sowing() -> Chapter:
    return Chapter(
        Text("Sowing"),
        Text(
            "On your turn, lift all the seeds from one of your six pits and drop them one by one "
            "into the next pits, anticlockwise."
        ),
        Text(
            "Your pits are the row on your side, and each starts with four seeds. South plays "
            "first."
        ),
        Diagram(
            "sowing",
            Text("South sows the four seeds of D into E, F, a and b."),
            move="D",
            shows="both",
        ),
        Text(
            "Nothing is sown in the stores, which hold the captured seeds. If you go all the way "
            "round, skip the pit that you emptied."
        ),
    )


def _capturing(game: Game) -> Chapter:
    feeding = game.options["feeding"]
    return Chapter(
        Text("Harvesting"),
        Text("If your last seed makes two or three in one of your opponent's pits, capture them.")
        if game.options["grand_slam"]
        else Text(
            "If your last seed makes two or three in one of your opponent's pits, capture them, "
            "provided that your move leaves that row a seed."
        ),
        Text(
            "Then capture the pit before it too, and so on backwards, while the pits are your "
            "opponent's and hold two or three."
        ),
        Diagram(
            "harvest",
            Text(
                "The last seed from E makes two in d. South captures d, c and b, seven seeds in "
                "all, and stops at a, which has four."
            ),
            "3-0-4-1-5-2-3-1-2-1-4-2-10-10-S",
            move="E",
            shows="both",
        ),
        Text(
            "You must choose a move that leaves your opponent a seed. If none does, play any; but "
            "if their row is already empty, you have no move."
        )
        if feeding
        else Text("You need not sow into your opponent's row when it is empty."),
        Diagram(
            "feeding",
            Text("North has no seeds. Only E reaches that row, so South must play it."),
            "1-0-2-0-3-0-0-0-0-0-0-0-21-21-S",
            move="E",
        )
        if feeding
        else None,
        *_grand_slam(game),
    )


def _grand_slam(game: Game) -> tuple[Text, Diagram]:
    if not game.options["grand_slam"]:
        rule = Text(
            "A move that would capture every seed in your opponent's row is sown, but captures "
            "nothing."
        )
        caption = Text(
            "F makes two in a and three in b. That is all that North has, so nothing is captured."
        )
    elif game.options["feeding"]:
        return (
            Text(
                "So you may capture your opponent's whole row only when every move of yours would."
            ),
            Diagram(
                "whole-row",
                Text(
                    "F would capture all that North has. South has other moves, and must choose "
                    "one."
                ),
                _WHOLE_ROW,
                barred="F",
            ),
        )
    else:
        rule = Text("One move may capture every seed in your opponent's row.")
        caption = Text("F captures a and b. North is left with no move, and the game ends.")
    return rule, Diagram("whole-row", caption, _WHOLE_ROW, move="F", shows="both")


def _ending(game: Game) -> Chapter:
    return Chapter(
        common.ENDING,
        Text(
            "The game ends when someone has captured 25 seeds or more, when the player to move "
            "has no move, or when a position repeats."
        ),
        Text(
            "Each player then adds the seeds in their own row to those that they captured. More "
            "seeds wins, and equal numbers draw."
        )
        if game.options["leftovers"]
        else Text(
            "Seeds still in the pits count for nobody. Whoever has captured more wins, and equal "
            "numbers draw."
        ),
    )


def _describe(state: State) -> Text:
    view = state.view(None)
    pits, stores = list(map(str, view["pits"])), view["stores"]
    return Text(
        "South's pits, A to F: {south}. North's, a to f: {north}. South has captured {first}, and "
        "North {second}.",
        south=joined(pits[:6]),
        north=joined(pits[6:]),
        first=stores[0],
        second=stores[1],
    )
