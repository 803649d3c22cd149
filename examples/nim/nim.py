"""Nim, as a game from outside Ludoteca. Install it with: pip install ./examples/nim"""

import ludoteca
from ludoteca.authoring import (
    POINT_MARKS,
    Gesture,
    Layout,
    Mark,
    Number,
    Picture,
    Pile,
    Rulebook,
    Scene,
    Spot,
    Text,
    element,
)

ROWS = "abcd"
LONGEST_ROW = 7
# An action names a stone, and takes it with all those to its right.
STONES = [f"{row}{place + 1}" for row in ROWS for place in range(LONGEST_ROW)]


class NimState(ludoteca.State):
    def __init__(self, game):
        super().__init__(game)
        self.rows = [2 * row + 1 for row in range(game.options["rows"])]

    def list_actions(self, actions):
        for row, stones in enumerate(self.rows):
            for place in range(stones):
                actions.add(row * LONGEST_ROW + place)

    def advance(self, action):
        row, place = divmod(action, LONGEST_ROW)
        self.rows[row] = place
        if any(self.rows):
            self.player = 1 - self.player
        else:
            self.finish(self.player, "last_stone")

    def why_illegal(self, action):
        return "no_stone"

    def describe(self, seat):
        return {"rows": list(self.rows)}


class NimPicture(Picture):
    turns_round = False

    def layout(self, flipped, theme, translator):
        rows = self.game.options["rows"]
        width, height = 100 * (2 * rows - 1) + 40, 100 * rows + 40
        spots = {
            STONES[row * LONGEST_ROW + place]: Spot(70 + 100 * place, 70 + 100 * row, radius=50)
            for row in range(rows)
            for place in range(2 * row + 1)
        }
        sand = element("rect", width=width, height=height, rx=24, fill="#d9bd8a")
        stone = element("circle", r=38, fill="#4a4f57", stroke="#23262b", stroke_width=3)
        shapes = {"stone": stone, **POINT_MARKS}
        return Layout(width, height, sand, spots, shapes, shape_names={"stone": Text("stone")})

    def scene(self, state, trail):
        stones = [Pile(STONES[action], "stone") for action in state.legal_actions()]
        return Scene(stones, [Mark("left", name) for name in trail])

    def gesture(self, state, action):
        row = action // LONGEST_ROW
        taken = STONES[action : row * LONGEST_ROW + state.rows[row]]
        preview = [Mark("victim", name, over=True) for name in taken]
        return Gesture(STONES[action], target=STONES[action], cue="place", preview=preview)

    def board_text(self, state):
        return "\n".join(f"{ROWS[row]} {'o' * stones}" for row, stones in enumerate(state.rows))


class Nim(ludoteca.Game):
    id = "nim"
    has_chance = False
    action_names = STONES
    declared_options = (Number("rows", 4, Text("Rows"), 2, len(ROWS)),)
    rulebook = Rulebook(
        name=Text("Nim"),
        summary=Text("Take stones from one row at a time, and take the last."),
        rules=(
            Text("On your turn, take any stone, and all those to its right in the same row."),
            Text("Whoever takes the last stone wins."),
        ),
        refusals={"no_stone": Text("there is no stone there")},
        endings={"last_stone": Text("The last stone was taken.")},
    )

    def start(self):
        return NimState(self)

    def picture(self):
        return NimPicture(self)
