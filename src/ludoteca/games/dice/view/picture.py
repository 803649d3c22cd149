"""What the three dice tables share: the ring of chairs, the chips, the dice and the buttons."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from ludoteca.core.state import CHANCE, State
from ludoteca.core.text import Text, Translator, joined
from ludoteca.games.common.view.die_art import IVORY, RED, die
from ludoteca.games.dice import words
from ludoteca.games.dice.rules.acts import DiceState
from ludoteca.games.dice.rules.match import COVER, DRAW, KEEP, STAKE
from ludoteca.games.dice.throws import FACES, Throw
from ludoteca.games.dice.view import art, panels, story
from ludoteca.games.dice.view.ring import MOST_CHIPS_SHOWN, WIDTH, Ring, ring_of
from ludoteca.presentation.panels import Dial, Panel, Slip
from ludoteca.presentation.parts import Narrator, Surroundings
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Pile, Scene, Spot, Toss
from ludoteca.presentation.svg import element

_CHIPS_IN_A_START = 7
"""How many are drawn for a seat's starting chips."""
_LABELS = {
    "roll": Text("Throw the dice"),
    "decline": Text("Decline the bank"),
    "keep bank": Text("Keep the bank"),
    "keep dice": Text("Keep the dice"),
}
_AMOUNTS = {
    "stake": Text("Stake {amount}"),
    "cover": Text("Cover {amount}"),
    "limit": Text("Limit of {amount}"),
}


def dice_state(state: State) -> DiceState:
    assert isinstance(state, DiceState)
    return state


class DicePicture(Picture, Narrator, Surroundings):
    has_plates = True
    add_on = "betting"
    turns_round = False
    chance_words = Text("The dice are rolling…")
    footnote = words.CHIPS_ONLY
    event_groups = words.EVENT_GROUPS

    free_height: ClassVar[float]
    cover_throw: ClassVar[Throw]
    is_chinese: ClassVar[bool] = False

    def surface(self, ring: Ring, translator: Translator) -> str:
        raise NotImplementedError

    def middle(self, centre: float) -> dict[str, Spot]:
        """The game's own spots, with `dice`, `round` and `pot` among them."""
        raise NotImplementedError

    def marks(self, state: DiceState) -> Iterator[Mark]:
        raise NotImplementedError

    def standing(self, state: DiceState) -> Text | None:
        """What the next throw has to do."""
        raise NotImplementedError

    def layout(self, flipped: bool, theme: str, translator: Translator) -> Layout:
        ring = ring_of(self.game.seats, self.free_height)
        spots = {**ring.spots, **self.middle(ring.centre)}
        dice = spots.pop("dice")
        for index, (east, turn) in enumerate(((-60, -9), (60, 7))):
            x = dice.x + east * dice.scale
            spots[f"die{index}"] = Spot(x, dice.y, slots=[(0, 0, turn)], scale=dice.scale)
        backdrop, shapes = self.surface(ring, translator), art.shapes(self.is_chinese)
        return Layout(WIDTH, ring.height, backdrop, spots, shapes, IVORY, art.PENS, ring.plates)

    def scene(self, state: State, trail: Sequence[str]) -> Scene:
        table = dice_state(state)
        near, seats = table.order.index(self.near), range(self.game.seats)
        places = [(table.order.index(seat) - near) % len(seats) for seat in seats]
        piles, marks = [], [Mark("label", "round", text=self._round(table))]
        marks += () if self.declared else self.marks(table)
        for seat, place in enumerate(places):
            shown = math.ceil(_CHIPS_IN_A_START * self._chips(table, seat) / table.starting_chips)
            if shown and table.seated[seat]:
                piles.append(Pile(f"chips{place}", "chip", min(shown, MOST_CHIPS_SHOWN)))
            if not self.declared and (aside := table.set_aside(seat)):
                marks.append(Mark("wager", f"wager{place}", text=str(aside), over=True))
        if table.last_throw is None:
            return Scene(piles, marks, places)
        thrower, throw = table.last_throw
        piles += [Pile(f"die{index}", f"die-{face}") for index, face in enumerate(throw)]
        faces = [f"die-{face}" for face in FACES]
        toss = Toss(table.throws, f"wager{places[thrower]}", ("die0", "die1"), faces)
        return Scene(piles, marks, places, toss)

    def _chips(self, table: DiceState, seat: int) -> int:
        """A match that is cut short has its bets returned, and any resigner's chips shared out."""
        if self.declared:
            return int(table.starting_chips) + self.declared.returns[seat]
        return table.chips[seat]

    def _round(self, table: DiceState) -> Text:
        return Text("Round {number} of {rounds}", number=table.round, rounds=table.rounds)

    def gesture(self, state: State, action: int) -> Gesture:
        name = state.action_name(action)
        if name in _LABELS:
            return Gesture(name, label=_LABELS[name], tone="quiet" if name == "decline" else None)
        amount = name.rpartition(" ")[2]
        label = Text("Stay out") if amount == "0" else joined([amount])
        return Gesture(name, label=label, tone="quiet" if amount == "0" else "token")

    def gestures(self, state: State) -> list[Gesture]:
        """A few round amounts. The dial has the rest, and a referee has a pad for the throws."""
        table = dice_state(state)
        if table.player == CHANCE:
            return []
        actions = [word for word in range(table.first_stake) if table.allows(word)]
        if table.phase in (STAKE, COVER):
            least, most = table.amount_range()
            unit = max(table.starting_chips // 100, 1)
            amounts = {least, most, *(unit * size for size in (1, 5, 10, 20) if unit * size < most)}
            first = table.first_stake if table.phase == STAKE else table.first_cover
            actions += [first + amount for amount in sorted(amounts, key=lambda n: n or math.inf)]
        gestures = [self.gesture(state, action) for action in actions]
        return sorted(gestures, key=lambda gesture: gesture.tone == "quiet")

    def dial(self, state: State) -> Dial | None:
        table = dice_state(state)
        if table.phase not in (STAKE, COVER) or (most := table.amount_range()[1]) < 3:
            return None
        first = table.first_stake if table.phase == STAKE else table.first_cover
        verb = state.action_name(first).split()[0]
        start = min(max(table.chips[table.player] // 10, 1), most)
        return Dial(verb, 1, most, start, _AMOUNTS[verb])

    def panels(self, state: State) -> Sequence[Panel]:
        return panels.panels(self, dice_state(state))

    def slip(self, state: State) -> Slip | None:
        return panels.slip(self, dice_state(state))

    def narrate(self, entry: dict[str, Any]) -> Text | None:
        return story.narrate(self, entry)

    def pause(self, state: State) -> float:
        table = dice_state(state)
        if table.player == CHANCE:
            return 1 if table.phase == DRAW else 0
        events = table.story_from(max(table.story_length() - 4, 0), None)
        while events and events[-1]["event"] in ("bank", "dice", "lapse"):
            events.pop()
        if not events or events[-1]["event"] != "throw":
            return 0.6
        return 3.2 if events[-1]["payments"] else 1.6

    def roles(self, table: DiceState, seat: int) -> list[Text]:
        return [Text("Bank")] * (seat == table.banker)

    def badge(self, state: State, seat: int) -> Text | None:
        table = dice_state(state)
        if self.declared:
            return None
        roles = self.roles(table, seat) if table.seated[seat] else [Text("Away")]
        if table.player == CHANCE and seat == table.thrower:
            roles = [*roles, Text("Throws")]
        return joined(roles, " + ") if roles else None

    def tally(self, state: State, seat: int) -> Text | None:
        table = dice_state(state)
        chips = self._chips(table, seat)
        if table.player < CHANCE or self.declared:
            return joined([story.chips(chips), f"({chips - table.starting_chips:+})"], " ")
        return story.chips(chips)

    def prompt(self, state: State) -> Text | None:
        table = dice_state(state)
        if table.player == CHANCE:
            return Text("Dice: {who}.", who=self.name(table.thrower))
        if table.phase == KEEP:
            return Text("You would hold both roles. Which do you keep?")
        if table.phase == STAKE:
            return Text("You bank. How many chips?")
        if table.phase == COVER:
            return Text(
                "How many chips against the bank? Up to {most}.", most=table.amount_range()[1]
            )
        return self.standing(table)

    def board_lines(self, state: State) -> Sequence[Text | str]:
        table = dice_state(state)
        lines: list[Text | str] = [joined([self._round(table), words.CHIPS_ONLY], ". ")]
        for seat in table.order:
            aside = table.set_aside(seat)
            notes = [self.badge(state, seat), aside and Text("{count} in bets", count=aside)]
            if shown := [note for note in notes if note]:
                lines.append(joined([self.name(seat), joined(shown)], ": "))
        return lines

    def spoken_lines(self, state: State) -> Sequence[Text | str]:
        table = dice_state(state)
        is_throwing = table.player >= CHANCE and table.phase not in (DRAW, KEEP, STAKE, COVER)
        standing = self.standing(table) if is_throwing else None
        return [*self.board_lines(state), *([standing] if standing else [])]

    def cover(self, state: State, translator: Translator) -> str:
        places = ("translate(-62 -14) rotate(-14)", "translate(62 -2) rotate(11)")
        dice = [
            element("g", die(face, self.is_chinese), transform=place)
            for face, place in zip(self.cover_throw, places, strict=True)
        ]
        chips = [
            element("g", art.chip(colour, 27), transform=f"translate({x} 82)")
            for colour, x in (("#1f5fb4", -44), (RED, -8), ("#b9850d", 28))
        ]
        frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": "-150 -105 300 240"}
        return element("svg", element("defs", IVORY), *chips, *dice, **frame)
