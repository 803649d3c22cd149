"""What a seat of Truco remembers: the key, and the parts that an information tensor adds."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from ludoteca.core.observation import Recaller, Tensor
from ludoteca.core.state import State
from ludoteca.engine.journal import Entry
from ludoteca.games.truco.game import Truco
from ludoteca.games.truco.rules.cards import NAMES, NO_CARD
from ludoteca.games.truco.rules.state import TrucoState

KEY_CELLS = 1024

_NUMBERS = {name: number for number, name in enumerate(NAMES)}
_MARKS = {"hand": "|", "lead": ":", "raise": "r", "accept": "a", "fold": "f"}
"""Who does these follows from the rules, as do the events that have no mark."""


@mypyc_attr(native_class=False)
class TrucoRecaller(Recaller):
    def __init__(self, game: Truco) -> None:
        seats, asks = game.seats, len(game.stakes) - 1
        super().__init__(
            game,
            0 if game.terms.is_single_hand else KEY_CELLS,
            hidden=(2, seats, len(NAMES)),
            blind_played=(3, seats, 3),
            asked_after=(asks, 3 * seats),
            asked_by=(asks, seats),
            accepted=(asks,),
        )

    def key(self, state: State, seat: int | None) -> str:
        words: list[str] = []
        dealt: list[str] = []
        for entry in _log_of(state, seat):
            event = entry["event"]
            if event == "deal" and "card" in entry:
                # The order of the deal makes no difference, so the key has one for all.
                dealt.append(entry["card"])
            elif event != "deal":
                if dealt:
                    words, dealt = [*words, _in_order(dealt)], []
                words.append(_MARKS.get(event) or _word_for(entry))
        return "".join(words) + _in_order(dealt)

    def fill(self, tensor: Tensor, state: State) -> None:
        log, played, asks = _log_of(state, tensor.seat), 0, 0
        for entry in log[_start_of_hand(log) :]:
            event, trick = entry["event"], played // self.seats
            if event == "hide" and "card" in entry:
                place = tensor.place_of(entry["seat"])
                tensor.put("hidden", trick - 1, place, _NUMBERS[entry["card"]])
            elif "blind" in entry:
                place = tensor.place_of(entry["seat"])
                tensor.put("blind_played", trick, place, entry["blind"] - 1)
            elif event == "raise":
                tensor.put("asked_after", asks, played)
                tensor.put("asked_by", asks, tensor.place_of(entry["seat"]))
                asks += 1
            elif event == "accept" and asks:
                tensor.put("accepted", asks - 1)
            played += event in ("play", "hide")


def _in_order(cards: list[str]) -> str:
    return "".join(sorted(cards, key=_NUMBERS.__getitem__))


def _word_for(entry: Entry) -> str:
    event: str = entry["event"]
    if event == "play":
        return f"#{entry['blind']}{entry['card']}" if "blind" in entry else str(entry["card"])
    if event == "hide":
        return f"-{entry.get('card', '?')}"
    if event == "vira":
        return f"/{entry['card']}"
    if event == "eleven":
        return "".join(f"({_in_order(hand)})" for hand in entry.get("hands", ()) if _is_seen(hand))
    if event in ("signal", "call", "give_up"):
        return f"[{entry['seat']}{event[0]}{entry.get('word', '')}]"
    return ""


def _is_seen(hand: list[str]) -> bool:
    return hand[0] in _NUMBERS


def _start_of_hand(log: list[Entry]) -> int:
    return next((at for at in reversed(range(len(log))) if log[at]["event"] == "hand"), 0)


def _log_of(state: State, seat: int | None) -> list[Entry]:
    """A sample's log has lost the secrets of all seats but one. This hand's are put back."""
    assert isinstance(state, TrucoState)
    log: list[Entry] = state.story_from(0, seat)
    if seat is None or state.is_iron():
        return log
    hand, seen, trick = state.hand, int(state.seats_seen_by(seat)), 0
    own = iter(_dealt_to(state, seat))
    for at in range(_start_of_hand(log), len(log)):
        entry = log[at]
        event = entry["event"]
        if event == "deal" and entry["seat"] == seat:
            log[at] = {**entry, "card": next(own)}
        elif event == "hide" and seen >> entry["seat"] & 1:
            log[at] = {**entry, "card": NAMES[hand.played[3 * entry["seat"] + trick]]}
        elif event == "eleven" and entry["team"] == seat % 2:
            team = range(entry["team"], state.game.seats, 2)
            log[at] = {**entry, "hands": [_dealt_to(state, partner) for partner in team]}
        trick += event == "trick"
    return log


def _dealt_to(state: TrucoState, seat: int) -> list[str]:
    cards = [state.hand.dealt[3 * seat + place] for place in range(3)]
    return [NAMES[card] for card in cards if card != NO_CARD]
