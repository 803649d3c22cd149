"""Truco as it is shown: cards on felt, the partner opposite, and the vira under the pack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, Translator, joined
from ludoteca.games.truco import talk, words
from ludoteca.games.truco.rules.cards import NAMES
from ludoteca.games.truco.rules.state import ANSWERING, DEALING, PLAYING, SCORED, TrucoState
from ludoteca.games.truco.rules.views import UNSEEN
from ludoteca.games.truco.view import art, felt, story
from ludoteca.presentation.description import listed
from ludoteca.presentation.panels import Panel, Tile
from ludoteca.presentation.parts import Narrator, Surroundings
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Pile, Scene
from ludoteca.presentation.svg import element

View = dict[str, Any]

_PACK = 4
_TONES: dict[str, Literal["loud", "quiet"]] = {"raise": "loud", "fold": "quiet"}
_CARD_NAMES = {
    "card-back": Text("a card face down"),
    **{f"card-{card}": story.card_in_words(card) for card in NAMES},
    **{
        f"card-{card}-manilha": Text("{card}, a manilha", card=story.card_in_words(card))
        for card in NAMES
    },
}


def _shape(view: View, card: str) -> str:
    if card == UNSEEN:
        return "card-back"
    return f"card-{card}-manilha" if card in view["manilhas"] else f"card-{card}"


def _slots(view: View, seat: int) -> list[int]:
    """Cards close up to the middle of the hand, except blind ones, which keep their numbers."""
    if view["blind"]:
        return [2 * number - 2 for number in view["blind"][seat]]
    held = len(view["hands"][seat])
    return list(range(3 - held, 2 + held, 2))


def _is_trick_over(view: View) -> bool:
    return len(view["tricks"]) == len(view["takers"]) > 0


class TrucoPicture(Picture, Narrator, Surroundings):
    has_plates = True
    turns_round = False
    side_shapes = ("team0", "team1") * 3

    def layout(self, flipped: bool, theme: str, translator: Translator) -> Layout:
        table = felt.lay_out(self.game.seats, self.near, list(map(str, words.MANILHAS)))
        nameless = {name: "" for name, spot in table.spots.items() if spot.radius}
        return replace(table, shape_names=_CARD_NAMES, spot_names=nameless)

    def scene(self, state: State, trail: Sequence[str]) -> Scene:
        view = state.view(self.viewer)
        return Scene(list(self._piles(view)), [*self._scoreboard(view), *self._notices(view)])

    def _piles(self, view: View) -> Iterator[Pile]:
        if view["phase"] == DEALING:
            yield Pile("pack", "card-back", _PACK + 3 * self.game.seats)
            return
        if view["vira"]:
            yield Pile("vira", f"card-{view['vira']}")
        yield Pile("pack", "card-back", _PACK)
        for place, card in enumerate(reversed(view["manilhas"])):
            yield Pile(f"manilha{place}", f"card-{card}")
        if gone := self.game.seats * (len(view["tricks"]) - 1) * bool(view["tricks"]):
            yield Pile("gone", "card-back", gone)
        for seat, cards in enumerate(view["hands"]):
            for slot, card in zip(_slots(view, seat), cards, strict=True):
                yield Pile(f"hand{seat}-{slot}", _shape(view, card))
            if view["tricks"] and (card := view["tricks"][-1][seat]):
                yield Pile(f"played{seat}", _shape(view, card))

    def _sides(self) -> tuple[Text, Text]:
        """The near team's name, and the other's."""
        if self.viewer is None:
            first, second = (Text("Team {number}", number=n) for n in (1, 2))
            return (second, first) if self.near % 2 else (first, second)
        return Text("Us"), Text("Them")

    def _scoreboard(self, view: View) -> Iterator[Mark]:
        ours, (us, them) = self.near % 2, self._sides()
        yield Mark("label", "us", text=us)
        yield Mark("score", "our-score", text=str(view["score"][ours]))
        yield Mark("label", "them", text=them)
        yield Mark("score", "their-score", text=str(view["score"][1 - ours]))
        yield Mark("stake", "stake", text=Text("Worth {stake}", stake=view["stake"]))
        for trick, taker in enumerate(view["takers"]):
            result = "tied" if taker is None else "won" if taker % 2 == ours else "lost"
            yield Mark(result, f"trick{trick}")

    def _notices(self, view: View) -> Iterator[Mark]:
        if view["phase"] == DEALING:
            return
        yield Mark("label", "manilhas-label", text=Text("Manilhas"))
        if view["vira"]:
            yield Mark("label", "vira-label", text=Text("Vira"))
        if _is_trick_over(view) and view["takers"][-1] is not None:
            yield Mark("best", f"played{view['takers'][-1]}")
        if view["phase"] == ANSWERING:
            asker = view["asker"] if self.chosen_by is None else self.chosen_by
            yield Mark("shout", f"shout{asker}", text=words.ASKS[view["asked"]], over=True)
        elif view["scored"]:
            yield Mark("banner", "banner", text=self._hand_result(view["scored"]), over=True)
        elif _is_trick_over(view) and view["takers"][-1] is None:
            yield Mark("label", "centre", text=Text("Tied!"), over=True)

    def _hand_result(self, scored: View) -> Text:
        if scored["team"] is None:
            return Text("Three ties: nobody scores.")
        side = self._sides()[scored["team"] != self.near % 2]
        points = Plural("+{count} point", "+{count} points", scored["points"])
        return Text("{side}: {tally}", side=side, tally=points)

    def gesture(self, state: State, action: int) -> Gesture:
        name, view = state.action_name(action), state.view(self.viewer)
        verb, _, card = name.rpartition(" ")
        if name in ("raise", "accept", "fold"):
            assert isinstance(state, TrucoState)
            return Gesture(name, label=story.bet_in_words(state, view, name), tone=_TONES.get(name))
        seat = int(state.player)
        if verb == "blind":
            label = Text("Card {number}", number=card)
            return Gesture(name, target=f"hand{seat}-{2 * int(card) - 2}", cue="card", label=label)
        target = f"hand{seat}-{_slots(view, seat)[view['hands'][seat].index(card)]}"
        label = story.card_in_words(card)
        if verb:
            hiding = Text("{card}, face down", card=label)
            return Gesture(name, target=target, cue="hide", label=hiding, mode=Text("Face down"))
        return Gesture(name, target=target, cue="card", label=label)

    def panels(self, state: State) -> Sequence[Panel]:
        assert isinstance(state, TrucoState)
        if self.viewer is None or state.player < 0:
            return ()
        tiles = []
        if not state.why_silent(self.viewer, "signal"):
            tiles += [Tile(*pair, act=f"signal {word}") for word, pair in words.SIGNALS.items()]
        if not state.why_silent(self.viewer, "call"):
            tiles += [Tile(said, act=f"call {word}") for word, said in words.CALLS.items()]
        stake = state.view(None)["stake"]
        price = Plural("Give them {count} point", "Give them {count} points", stake)
        giving_up = Panel(
            "buttons", Text("Give up the hand"), [Tile(price, act=talk.GIVE_UP)], folded=True
        )
        signals = Panel("buttons", Text("Signal to partner"), tiles, folded=True)
        return [signals, giving_up] if tiles else [giving_up]

    def narrate(self, entry: dict[str, Any]) -> Text | None:
        return story.narrate(self, entry)

    def pause(self, state: State) -> float:
        assert isinstance(state, TrucoState)
        if state.phase == DEALING:
            return 0.3 if state.hand.out_of_stock() == 1 else 0
        if state.phase != PLAYING:
            return 2.4 if state.phase == SCORED else 1.5
        # A new trick, and a new hand, are when partners signal.
        return 1.7 if state.hand.turn == state.hand.leader else 0.8

    def badge(self, state: State, seat: int) -> Text | None:
        assert isinstance(state, TrucoState)
        return Text("Leads") if seat == state.hand.leader else None

    def tally(self, state: State, seat: int) -> Text | None:
        assert isinstance(state, TrucoState)
        # Until everyone has a seat, a player is shown no cards, but still has a side.
        own = self.held[0] if self.viewer is None and len(self.held) == 1 else self.viewer
        if own is None:
            return self._sides()[seat % 2 != self.near % 2]
        if seat % 2 != own % 2:
            return Text("Opponent")
        if call := talk.call_of(state.remarks, seat):
            return words.CALLS[call]
        if signals := talk.signals_of(state.remarks, seat):
            return Text("Signal: {cards}", cards=joined([words.SIGNALS[w][0] for w in signals]))
        return None if seat == own else Text("Partner")

    def phase(self, state: State) -> Text | None:
        brink = state.view(None)["brink"]
        usual = Text("Mão de dez") if self.game.options["mineiro"] else Text("Mão de onze")
        return None if not brink else Text("Mão de ferro") if len(brink) > 1 else usual

    def prompt(self, state: State) -> Text | None:
        assert isinstance(state, TrucoState)
        view = state.view(self.viewer)
        if view["phase"] == PLAYING:
            return Text("Play a card without looking.") if view["blind"] else Text("Play a card.")
        return Text(
            "Play for {high}, or run and give them {low}?",
            high=view["asked"] or state.stakes[1],
            low=view["stake"],
        )

    def _standing(self, view: View, separator: str) -> Text:
        ours, (us, them) = self.near % 2, self._sides()
        score = joined([us, f"{view['score'][ours]} x {view['score'][1 - ours]}", them], " ")
        return joined([score, Text("Worth {stake}", stake=view["stake"])], separator)

    def spoken_lines(self, state: State) -> Sequence[Text | str]:
        view = state.view(self.viewer)
        lines = [self._standing(view, ". ")]
        if view["vira"]:
            lines.append(listed(Text("Vira"), [story.card_in_words(view["vira"])]))
        lines.append(listed(Text("Manilhas"), [*map(story.card_in_words, view["manilhas"])]))
        for number, trick in enumerate(view["tricks"], 1):
            played = [
                joined([self.name(seat), _CARD_NAMES[_shape(view, card)]], ", ")
                for seat, card in enumerate(trick)
                if card
            ]
            lines.append(listed(Text("Trick {number}", number=number), [joined(played, "; ")]))
        for seat, cards in enumerate(view["hands"]):
            seen = [_CARD_NAMES[_shape(view, card)] for card in cards if card != UNSEEN]
            held = Plural("{count} card", "{count} cards", len(cards))
            lines.append(listed(self.name(seat), [joined(seen, "; ") if seen else held]))
        return lines

    def board_lines(self, state: State) -> Sequence[Text | str]:
        view = state.view(self.viewer)
        lines: list[Text | str] = [self._standing(view, " | ")]
        if view["vira"]:
            lines.append(joined([Text("Vira"), view["vira"]], ": "))
        if view["manilhas"]:
            named = zip(view["manilhas"], words.MANILHAS, strict=True)
            lines.append(listed(Text("Manilhas"), [f"{card} ({name})" for card, name in named]))
        for seat, cards in enumerate(view["hands"]):
            played = "".join(f"{trick[seat] or '.':4}" for trick in view["tricks"])
            held = [f"blind {n}" for n in view["blind"][seat]] if view["blind"] else cards
            lines.append(joined([f"  {played:12}", self.name(seat), f"[{', '.join(held)}]"], " "))
        return lines

    def cover(self, state: State, translator: Translator) -> str:
        fan = [
            element("g", art.face(card, name), transform=f"rotate({turn} 0 150)")
            for card, name, turn in (("3s", None, -27), ("7h", None, 0), ("4c", "Zap", 27))
        ]
        paints = element("defs", art.PAINTS)
        return element(
            "svg", paints, *fan, xmlns="http://www.w3.org/2000/svg", viewBox="-150 -105 300 240"
        )
