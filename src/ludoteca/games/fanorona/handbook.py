"""Fanorona, explained on the board that is in use."""

from __future__ import annotations

from ludoteca.core.text import Text
from ludoteca.games.common import handbook as common
from ludoteca.games.common.game import PiecesGame
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Variant

_GOALS = (
    common.CAPTURE_ALL,
    Text("End a turn with your opponent down to one piece, or none, to win."),
    Text("End a turn with your opponent down to two pieces, or fewer, to win."),
)


def write(game: PiecesGame) -> Handbook:
    return Handbook(
        goal=_GOALS[int(game.options["win_at"])],
        chapters=(
            _moving(game),
            _capturing(game),
            _chains(game),
            Chapter(common.ENDING, common.BLOCKED, common.quiet_draw(game)),
        ),
        history=(
            Text(
                "Fanorona comes from Madagascar. Like draughts it is a battle of captures, but "
                "nothing is ever jumped: pieces fall because an enemy steps up to them, or steps "
                "away."
            ),
        ),
        other_names=("Fanorama",),
        variants=_variants(game),
        reconstructions=(common.USUAL_BOARD,),
        sources=(common.LOBOGAMES,),
        stage=common.STAGE,
    )


def _variants(game: PiecesGame) -> tuple[Variant, ...]:
    return (
        Variant(
            Text("Standard rules"),
            Text(
                "In this variant a chain must change direction at every step. It is the usual "
                "rule elsewhere, but our source does not have it."
            ),
            game.presets["standard"].options,
        ),
        Variant(
            Text("5 by 5"),
            Text("A shorter game, with 12 pieces each."),
            {"size": "5x5"},
        ),
        Variant(
            Text("3 by 3"),
            Text("A game of a minute, with 4 pieces each: good for learning the captures."),
            {"size": "3x3"},
        ),
        Variant(
            Text("Down to one piece"),
            Text("This variant spares you the hunt for the last enemy piece."),
            {"win_at": 1},
        ),
        Variant(
            Text("Down to two pieces"),
            Text("This variant ends sooner still, when a player has only two left."),
            {"win_at": 2},
        ),
    )


def _is_tiny(game: PiecesGame) -> bool:
    return game.options["size"] == "3x3"


def _arranged(game: PiecesGame, light: str, dark: str) -> str:
    """An example for five files has bystanders on the other four of the full board."""
    if game.options["size"] == "9x5":
        light, dark = f"{light} g1 h2 i1", f"{dark} g5 h4 i5"
    return common.arranged(game, light, dark)


def _moving(game: PiecesGame) -> Chapter:
    return Chapter(
        common.MOVING,
        Text(
            "On your turn, step one piece along a line to the next point, which must be empty. "
            "Diagonal steps are possible only where a diagonal is drawn."
        ),
        Text(
            "Each player starts with {count} pieces, and only the centre is empty. Light plays "
            "first.",
            count=game.setup.pieces,
        ),
        common.START,
    )


def _capturing(game: PiecesGame) -> Chapter:
    if _is_tiny(game):
        approach = _arranged(game, "a2 a1 b1", "c2 a3 c3"), "a2-b2A", "c2"
        withdrawal = _arranged(game, "b2 a1 b1", "a2 a3 c3"), "b2-c2W", "a2"
    else:
        approach = _arranged(game, "a3 b1 d1", "c3 d3 a5 c5 e5"), "a3-b3A", "c3, d3"
        withdrawal = _arranged(game, "c3 b1 d1", "a3 b3 a5 c5 e5"), "c3-d3W", "b3, a3"
    return Chapter(
        common.CAPTURING,
        Text(
            "A step straight towards an enemy piece, or straight away from one, captures it with "
            "the unbroken row of enemies behind it. You must capture if you can."
        ),
        Text(
            "Approach: your step ends next to the enemy piece, which stands just ahead in the "
            "line of the step."
        ),
        _capture("approach", *approach),
        Text(
            "Withdrawal: your step starts next to the enemy piece, which stands just behind in "
            "the line of the step."
        ),
        _capture("withdrawal", *withdrawal),
        Text("If a step could capture both ways, choose one. Among several captures, any will do."),
    )


def _capture(name: str, position: str, move: str, taken: str) -> Diagram:
    caption = Text(
        "Light steps from {origin} to {target}. Captured: {taken}.",
        origin=move[:2],
        target=move[3:5],
        taken=taken,
    )
    return Diagram(name, caption, position, move=move, shows="both")


def _chains(game: PiecesGame) -> Chapter:
    if _is_tiny(game):
        caption = Text(
            "One turn, two captures: an approach takes c2, and a withdrawal then takes a3."
        )
        position, move = _arranged(game, "a2 a1 b1", "c2 a3 c3"), "a2-b2A, b2-c1W"
    else:
        caption = Text("One turn, two approaches: the first takes c3 and d3, and the second b5.")
        position, move = _arranged(game, "a3 b1 d1", "c3 d3 b5 d5 e5"), "a3-b3A, b3-b4A"
    return Chapter(
        Text("Chains of captures"),
        Text(
            "After a capture, the same piece may capture again, or stop. It may not return to a "
            "point where it has stood in this turn."
        ),
        Diagram("chain", caption, position, move=move),
        Text("Two steps in a row may go the same way.")
        if game.options["same_direction"]
        else Text("Two steps in a row may not go the same way."),
        None if _is_tiny(game) else _same_way(game),
    )


def _same_way(game: PiecesGame) -> Diagram:
    position = _arranged(game, "b3 b1 d1", "a3 e3 a5 c5 e5")
    if game.options["same_direction"]:
        caption = Text("Light withdraws from a3, and then goes straight on to approach e3.")
        return Diagram("same-way", caption, position, move="b3-c3W, c3-d3A")
    caption = Text(
        "Light has just withdrawn from b3 to c3. It may turn to approach c5, but not go straight "
        "on towards e3."
    )
    return Diagram("same-way", caption, position, "b3-c3W", "c3-c4A", barred="c3-d3A")
