"""Porradaria as it is shown: fighters round a felt, with the battle in the middle."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, Translator, joined
from ludoteca.games.porradaria import words
from ludoteca.games.porradaria.rules.terms import FACES
from ludoteca.games.porradaria.view import felt, story
from ludoteca.games.porradaria.view.panels import Panels, View
from ludoteca.presentation.panels import Panel
from ludoteca.presentation.parts import Narrator, Surroundings
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Pile, Scene
from ludoteca.presentation.svg import element

if TYPE_CHECKING:
    from ludoteca.games.porradaria.game import Porradaria

_MOST_SEATS_WITH_BUTTONS = 3
_AFTERMATH = ("keep", "out", "capture", "under")
_RECENT_ENTRIES = 9
_PAUSES = {"battle": 4.2, "flee": 1.4, "turn_up": 1.0, "coringa": 0.9, "show": 0.9, "pass": 0.4}


class PorradariaPicture(Picture, Narrator, Surroundings):
    has_plates = True
    turns_round = False
    chance_words = Text("Drawing from the pile…")

    def __init__(self, game: Porradaria) -> None:
        super().__init__(game)
        self.box, self.wins, self.in_teams = game.box, game.wins, game.in_teams

    def layout(self, flipped: bool, theme: str, translator: Translator) -> Layout:
        table = felt.lay_out(self.box, self.game.seats, self.near, self.wins)
        return replace(table, spot_names={f"seat{seat}": "" for seat in range(self.game.seats)})

    def scene(self, state: State, trail: Sequence[str]) -> Scene:
        view = state.view(self.viewer)
        piles = [Pile("pile", "card-back", sum(view["pile"])), *self._stations(view)]
        is_counted = view["last_battle"] and (view["phase"] == "discard" or not view["attack"])
        battle = view["last_battle"] if is_counted else view
        marks = []
        if battle["attack"]:
            rows = (
                ("lower", "upper") if battle["attack"]["seat"] == self.near else ("upper", "lower")
            )
            for row, side in zip(rows, (battle["attack"], battle["defence"]), strict=True):
                piles += self._row(row, side)
                if is_counted:
                    shape = "best" if battle["winner"] == side["seat"] else "total"
                    marks.append(Mark(shape, f"{row}-total", text=str(side["total"]), over=True))
        return Scene([pile for pile in piles if pile.count], marks)

    def _stations(self, view: View) -> Iterator[Pile]:
        numbers = list(self.box.characters)
        for seat, place in enumerate(view["seats"]):
            yield Pile(f"hand{seat}", "card-back", place["cards"])
            yield Pile(f"tokens{seat}", "token", place["tokens"])
            for name in place["characters"]:
                yield Pile(f"hero{seat}", f"hero-{numbers.index(name)}")

    def _row(self, row: str, side: View) -> list[Pile]:
        if side["cards"] is None:
            return [Pile(row, "card-back", side["count"])]
        return [Pile(row, f"card-{self.box.deck.numbers[name]}") for name in side["cards"]]

    def panels(self, state: State) -> Sequence[Panel]:
        panels = self._panels(state)
        view, side = panels.view, panels.own_side()
        if view["phase"] == "choose":
            taken = [name for place in view["seats"] for name in place["characters"]]
            free = [name for name in self.box.characters if name not in taken]
            return [panels.to_choose(Text("Strengths and combos"), "choose", free)]
        own: list[Panel] = []
        if self.viewer is not None and not view["seats"][self.viewer]["out"]:
            own = [] if view["phase"] in ("deal", "over") else [panels.hand()]
            if state.player == self.viewer and view["phase"] == "character":
                owned = view["seats"][self.viewer]["characters"]
                own.insert(0, panels.to_choose(Text("Your characters"), "as", owned))
            elif side and state.player == self.viewer and view["phase"] == "discard":
                own.insert(0, panels.to_discard(side))
            elif side and side["character"] and view["phase"] != "discard":
                own.append(panels.laid(side))
        if not view["last_battle"]:
            return [*own, panels.characters()]
        if self._latest_event(state) == "battle" and view["phase"] in ("draw", "over"):
            return [*panels.count(folded=False), *own, panels.characters()]
        is_fresh = "battle" in self._recent_events(state) and not view["attack"]
        count = panels.count(folded=not is_fresh and view["phase"] != "discard")
        return [*own, *count, panels.characters()]

    def gesture(self, state: State, action: int) -> Gesture:
        name, panels = state.action_name(action), self._panels(state)
        match name.split():
            case ["attack", seat]:
                label = Text("Attack {who}", who=self.name(int(seat)))
                if self.game.seats > _MOST_SEATS_WITH_BUTTONS:
                    return Gesture(name, target=f"seat{seat}", cue="aim", label=label)
                return Gesture(name, label=label)
            case ["pass"]:
                return Gesture(name, label=Text("Pass"), tone="quiet")
            case ["done"] if panels.view["phase"] == "attack":
                return Gesture(name, label=Text("Attack!"), tone="loud")
            case ["done"]:
                return Gesture(name, label=Text("Defend!"), tone="loud")
            case ["fight"]:
                return Gesture(name, label=Text("Fight"))
            case ["flee"]:
                return Gesture(name, label=Text("Flee"), tone="quiet")
            case ["flee", _]:
                return Gesture(name, label=Text("Flee with a coringa"), tone="quiet")
            case ["coringa", face]:
                return Gesture(name, label=self._naming(panels, int(state.player), face))
        verb, what = name.split()
        faces = self.box.portraits if verb in ("choose", "as") else self.box.faces
        return Gesture(name, label=faces[what].title)

    def _naming(self, panels: Panels, seat: int, face: str) -> Text:
        view, deck = panels.view, self.box.deck
        side = view["attack"] if view["attack"]["seat"] == seat else view["defence"]
        faces = deck.names(deck.faces(self.box.characters[side["character"]]))
        card, cards = faces[FACES.index(face)], list(side["cards"])
        for named in (*side["coringas"], card):
            cards[cards.index("coringa")] = named
        return joined([self.box.faces[card].title, panels.worth(side, cards)], ": ")

    def prompt(self, state: State) -> Text | None:
        panels = self._panels(state)
        view, side = panels.view, panels.own_side()
        if side and panels.is_laying():
            return panels.what_is_missing(side)
        if view["phase"] == "turn" and state.player == self.viewer:
            return self._turn_prompt(state, view)
        if view["phase"] == "answer" and state.player == self.viewer:
            if len(state.legal_actions()) == 1:
                return Text("With no fuga, you must fight.")
            return Text("Flee, or fight with {n} cards?", n=view["attack"]["count"])
        return {
            "choose": Text("Choose a character."),
            "character": Text("Who fights this battle?"),
            "coringa": Text("What does your coringa stand for?"),
            "discard": Text("A tie: give up one card, and take back the rest."),
        }.get(view["phase"])

    def _turn_prompt(self, state: State, view: View) -> Text:
        actions = [state.action_name(action) for action in state.legal_actions()]
        if actions == ["pass"]:
            if any(self._is_target(view, seat) for seat in range(self.game.seats)):
                return self._panels(state).why_unarmed()
            return Text("Every opponent has already been attacked in this round.")
        if "pass" not in actions:
            return Text("The pile is empty, so you must attack.")
        if self.game.seats > _MOST_SEATS_WITH_BUTTONS:
            return Text("Pick a marked opponent to attack, or pass.")
        return Text("Attack, or pass and save your cards.")

    def _is_target(self, view: View, seat: int) -> bool:
        place, teams = view["seats"][seat], self.game.teams
        return teams[seat] != teams[view["turn"]] and not place["out"] and not place["attacked"]

    def warning(self, state: State) -> Text | None:
        panels = self._panels(state)
        view = panels.view
        if state.player != self.viewer:
            return None
        is_cornered = view["phase"] == "answer" and len(view["hand"]) <= view["attack"]["count"]
        if is_cornered or (panels.is_laying() and not view["hand"]):
            return Text("It takes all your cards: lose, and you are out.")
        return None

    def phase(self, state: State) -> Text | None:
        view = state.view(self.viewer)
        return None if view["phase"] == "choose" else Text("Round {number}", number=view["round"])

    def tally(self, state: State, seat: int) -> Text | None:
        view = state.view(self.viewer)
        place = view["seats"][seat]
        if place["out"]:
            return Text("Knocked out")
        if view["phase"] == "choose":
            return None
        held = Plural("{count} card", "{count} cards", place["cards"])
        tokens = Plural("{count} token", "{count} tokens", place["tokens"])
        return joined([held, tokens])

    def badge(self, state: State, seat: int) -> Text | None:
        view = state.view(self.viewer)
        for side, word in (("attack", Text("Attacks")), ("defence", Text("Defends"))):
            if view[side] and view[side]["seat"] == seat:
                return word
        if self.in_teams:
            return Text("Team {number}", number=self.game.teams[seat] + 1)
        place = view["seats"][seat]
        is_safe = place["attacked"] and not place["out"] and view["phase"] != "over"
        return Text("Safe") if is_safe and self.game.seats > 2 else None

    def narrate(self, entry: dict[str, Any]) -> Text | None:
        return story.narrate(self.box, self.name, self.viewer, entry)

    def pause(self, state: State) -> float:
        is_building = state.view(None)["phase"] in ("character", "attack", "defence")
        return 0 if is_building else _PAUSES.get(self._latest_event(state), 0)

    def board_lines(self, state: State) -> Sequence[Text | str]:
        view = state.view(self.viewer)
        lines: list[Text | str] = []
        for seat, place in enumerate(view["seats"]):
            may_attack = view["phase"] == "turn" and self._is_target(view, seat)
            aim = [f"[attack {seat}]"] if may_attack and state.player == self.viewer else []
            for name in place["characters"]:
                fighter = Text(
                    "{who} as {character}, strength {strength}",
                    who=self.name(seat),
                    character=self.box.portraits[name].title,
                    strength=self.box.characters[name].strength,
                )
                combo = words.combo_in_words(self.box, name)
                lines += [joined([fighter, *aim], "  "), joined(["", combo], "    ")]
        if view["phase"] != "choose":
            size = sum(view["pile"])
            lines.append(Plural("The pile has {count} card.", "The pile has {count} cards.", size))
        if view["phase"] == "coringa":
            shown = [self.box.faces[name].title for name in view["defence"]["cards"]]
            lines.append(Text("Defence: {who}", who=joined(shown)))
        return [*lines, *self._typed_choices(state)]

    def _typed_choices(self, state: State) -> list[Text]:
        """The actions that have no tile to show their names."""
        actions = state.legal_actions() if state.player == self.viewer else []
        gestures = [self.gesture(state, action) for action in actions]
        return [
            joined([gesture.label or "", f"[{gesture.action}]"], "  ")
            for gesture in gestures
            if gesture.action.split()[0] in ("pass", "done", "fight", "flee", "coringa")
        ]

    def cover(self, state: State, translator: Translator) -> str:
        first, second = list(self.box.characters)[:2]
        placed = (
            (felt.hero_shape(self.box, first), "translate(-84 -8) rotate(-8) scale(1.25)"),
            (felt.hero_shape(self.box, second), "translate(84 -8) rotate(8) scale(1.25)"),
            (element("use", href="#art-porrada_3"), "translate(0 26) scale(1.3)"),
        )
        return element(
            "svg",
            element("defs", felt.paints(self.box)),
            *(element("g", shape, transform=place) for shape, place in placed),
            xmlns="http://www.w3.org/2000/svg",
            viewBox="-160 -115 320 240",
        )

    def _panels(self, state: State) -> Panels:
        return Panels(self.box, state.view(self.viewer), self.viewer, self.name)

    def _recent_events(self, state: State) -> list[str]:
        start = max(0, state.story_length() - _RECENT_ENTRIES - self.game.seats)
        return [entry["event"] for entry in state.story_from(start, None)]

    def _latest_event(self, state: State) -> str:
        events = [event for event in self._recent_events(state) if event not in _AFTERMATH]
        return events[-1] if events else ""
