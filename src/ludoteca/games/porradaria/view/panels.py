"""What stands beside the felt: the hand, the cards being laid, the characters and the count."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ludoteca.core.text import Plural, Text, joined
from ludoteca.games.porradaria import words
from ludoteca.games.porradaria.box import Box
from ludoteca.games.porradaria.rules.attacks import LONGEST_ATTACK, Makeup, cards_short, is_attack
from ludoteca.games.porradaria.rules.cards import (
    CANCEL_COMBO,
    DOUBLE_BATTLEFIELDS,
    DOUBLE_WEAPONS,
    KINDS,
    TAKE,
)
from ludoteca.games.porradaria.rules.counting import Force
from ludoteca.games.porradaria.rules.lineups import best_naming
from ludoteca.games.porradaria.view import story
from ludoteca.presentation.panels import Panel, Tile

View = dict[str, Any]

_GAPS = {
    "weapon": (Text("a weapon"), Text("Weapon")),
    "battlefield": (Text("a battlefield"), Text("Battlefield")),
    "porrada_1": (Text("a porrada"), Text("Porrada")),
}
_ADJUSTMENTS = {
    "cancelled": (Text("Combo cancelled"), CANCEL_COMBO),
    "double_weapons": (Text("Weapons doubled"), DOUBLE_WEAPONS),
    "double_battlefields": (Text("Battlefields doubled"), DOUBLE_BATTLEFIELDS),
    "taken": (Text("Taken by the opponent"), TAKE),
}


@dataclass(frozen=True)
class Panels:
    box: Box
    view: View
    viewer: int | None
    name: Callable[[int], Text]

    def own_side(self) -> View | None:
        sides = (self.view["attack"], self.view["defence"])
        return next((side for side in sides if side and side["seat"] == self.viewer), None)

    def is_laying(self) -> bool:
        phase = self.view["phase"]
        return phase in ("attack", "defence") and self.view[phase]["seat"] == self.viewer

    def to_choose(self, title: Text, verb: str, names: Sequence[str]) -> Panel:
        tiles = [replace(self._portrait(name), action=f"{verb} {name}") for name in names]
        return Panel("wide_cards", title, tiles)

    def characters(self) -> Panel:
        tiles = [
            replace(tile, title=joined([self.name(seat), tile.title], ": "))
            for seat, place in enumerate(self.view["seats"])
            for tile in map(self._portrait, place["characters"])
        ]
        return Panel("ledger", Text("Strengths and combos"), tiles, folded=True)

    def hand(self) -> Panel:
        verb = "lay" if self.is_laying() else None
        combos = joined([words.combo_in_words(self.box, name) for name in self._fighters()], "; ")
        note = Text("Your combo: {combo}.", combo=combos)
        return Panel("cards", Text("Your hand"), self._tiles(self.view["hand"], verb), note)

    def to_discard(self, side: View) -> Panel:
        return Panel(
            "cards", Text("The cards that you played"), self._tiles(side["cards"], "discard")
        )

    def laid(self, side: View) -> Panel:
        attacks = side is self.view["attack"]
        worth = self.worth(side, side["cards"])
        title = (
            Text("Your attack: {worth}", worth=worth)
            if attacks
            else Text("Your defence: {worth}", worth=worth)
        )
        gaps = [
            Tile(_GAPS[art][1], Text("missing"), shape=f"art-{art}", tone="dim")
            for art in (self._gaps(side) if attacks else ())
        ]
        may_undo = self.is_laying() and side["cards"] and (attacks or self.view["hand"])
        note = Text("Changed your mind? You can still take back.") if may_undo else None
        return Panel("cards", title, [*self._tiles(side["cards"], None), *gaps], note)

    def worth(self, side: View, names: Sequence[str]) -> Text:
        """What these cards come to, unless the opponent's take something away."""
        deck, character = self.box.deck, self.box.characters[side["character"]]
        cards = self._numbers(names)
        attacks = side is self.view["attack"] and is_attack(deck, character, cards)
        force = Force(deck, character, best_naming(deck, character, cards, attacks), attacks)
        parts: list[Text] = [
            Plural("{count} point", "{count} points", force.points(force.has_combo))
        ]
        parts += [Text("with the combo")] if force.has_combo else []
        if taken := force.takes(force.has_combo):
            parts.append(Text("takes {points} from the opponent", points=taken))
        return joined(parts)

    def what_is_missing(self, side: View) -> Text:
        if side is self.view["defence"]:
            return self._missing_from_defence(side)
        character = self.box.characters[side["character"]]
        laid, hand = self._numbers(side["cards"]), self._numbers(self.view["hand"])
        if gaps := [_GAPS[art][0] for art in self._gaps(side)]:
            return Text("Your attack still needs: {cards}.", cards=joined(gaps))
        if cards_short(self.box.deck, character, laid, hand):
            return Text("That second card needs the combo or special that allows it.")
        if len(laid) == LONGEST_ATTACK or not hand:
            return Text("Your attack is ready.")
        return Text("Your attack is ready. You may add cards, up to six.")

    def why_unarmed(self) -> Text:
        held = {KINDS[self.box.cards[name].kind] for name in self.view["hand"]}
        gaps = [
            phrase
            for kind, (phrase, _) in zip(KINDS, _GAPS.values(), strict=False)
            if kind not in held
        ]
        lack = Text("You cannot attack yet. You lack: {cards}.", cards=joined(gaps))
        if "coringa" in held:
            return joined([lack, Text("A coringa makes up for only one.")], " ")
        return lack

    def _missing_from_defence(self, side: View) -> Text:
        lacking = self.view["attack"]["count"] - side["count"]
        if not self.view["hand"]:
            if lacking and self.view["pile"]:
                return Text("All your cards are in, and the pile gives the rest.")
            return Text("All your cards are in.")
        if lacking:
            return Plural(
                "Lay {count} more card, of any kind.",
                "Lay {count} more cards, of any kind.",
                lacking,
            )
        return Text("Your defence is ready.")

    def _gaps(self, side: View) -> list[str]:
        """A coringa that has been laid fills first the gaps that the hand cannot."""
        character = self.box.characters[side["character"]]
        has, holds = (
            Makeup(self.box.deck, character, self._numbers(names))
            for names in (side["cards"], self.view["hand"])
        )
        in_attack = (has.weapons, has.battlefields, has.porradas)
        in_hand = dict(zip(_GAPS, (holds.weapons, holds.battlefields, holds.porradas), strict=True))
        gaps = [art for art, many in zip(_GAPS, in_attack, strict=True) if not many]
        filled = sorted(gaps, key=lambda art: in_hand[art] > 0)[: has.coringas]
        return [art for art in gaps if art not in filled]

    def count(self, folded: bool) -> list[Panel]:
        battle = self.view["last_battle"]
        defence, attack = battle["defence"], battle["attack"]
        titles = (
            Text("Defence: {who}", who=self.name(defence["seat"])),
            Text("Attack: {who}", who=self.name(attack["seat"])),
        )
        verdict = story.verdict(self.name, battle)
        if folded:
            lines = [*self._sum(defence, attack, titles[0]), *self._sum(attack, defence, titles[1])]
            return [Panel("ledger", Text("Last battle"), lines, verdict, folded=True)]
        return [
            Panel("ledger", titles[0], self._sum(defence, attack, Text("Total")), waits=True),
            Panel(
                "ledger", titles[1], self._sum(attack, defence, Text("Total")), verdict, waits=True
            ),
        ]

    def _sum(self, side: View, other: View, label: Text) -> list[Tile]:
        lines = [self._line(side, other, line) for line in side["lines"]]
        return [*lines, Tile(label, figure=str(side["total"]), tone="total")]

    def _sources(self, side: View, effect: int) -> Text:
        """The cards of a side that have an effect, and its combo if that has it too."""
        lines, character = side["lines"], side["character"]
        laid = [line["card"] for line in lines if "card" in line]
        names = [self.box.faces[n].title for n in laid if self.box.cards[n].effect == effect]
        # A combo that cancels may be cancelled in turn, and no line then shows that it held.
        holds = any(line["line"] == "combo" for line in lines) or (
            effect == CANCEL_COMBO and not names
        )
        if holds and self.box.characters[character].effect == effect:
            names.append(Text("{character}'s combo", character=self.box.portraits[character].title))
        return joined(names)

    def _line(self, side: View, other: View, line: View) -> Tile:
        character = side["character"]
        points = f"{line['points']:+}" if line["points"] else "0"
        if line["line"] == "strength":
            return replace(self._portrait(character), note=None)
        if line["line"] == "combo":
            combo = words.combo_in_words(self.box, character)
            return Tile(Text("Combo!"), combo, points if line["points"] else None, tone="lit")
        if line["line"] in _ADJUSTMENTS:
            title, effect = _ADJUSTMENTS[line["line"]]
            source = other if effect in (CANCEL_COMBO, TAKE) else side
            return Tile(title, self._sources(source, effect), points)
        face = self.box.faces[line["card"]]
        if line["line"] == "coringa":
            return Tile(face.title, Text("Coringa"), points, "art-coringa")
        return Tile(face.title, figure=points, shape=f"art-{face.art}")

    def _fighters(self) -> list[str]:
        side = self.own_side()
        if side and side["character"]:
            return [side["character"]]
        return list(self.view["seats"][self.viewer]["characters"])

    def _tiles(self, names: Sequence[str], verb: str | None) -> list[Tile]:
        fighters = [self.box.characters[name] for name in self._fighters()]
        halves = self.box.deck.names([n for one in fighters for n in (one.weapon, one.battlefield)])
        tiles = []
        for name in names:
            card, face = self.box.cards[name], self.box.faces[name]
            note = words.purpose(card)
            if note and name in halves:
                note = Text("{kind}, combo", kind=note)
            tiles.append(
                Tile(
                    face.title,
                    note,
                    words.figure(card),
                    f"art-{face.art}",
                    words.COLOURS[KINDS[card.kind]],
                    tone="lit" if name in halves else None,
                    action=verb and f"{verb} {name}",
                )
            )
        return tiles

    def _portrait(self, name: str) -> Tile:
        face, strength = self.box.portraits[name], self.box.characters[name].strength
        combo = words.combo_in_words(self.box, name)
        return Tile(face.title, combo, str(strength), f"art-{face.art}", face.colour)

    def _numbers(self, names: Sequence[str]) -> list[int]:
        return [self.box.deck.numbers[name] for name in names]
