"""What stands beside a dice table: the side bets, the slip for a new one, and the chairs."""

from __future__ import annotations

from dataclasses import replace

from ludoteca.core.state import OVER
from ludoteca.core.text import Text, joined
from ludoteca.games.dice import words
from ludoteca.games.dice.bets import Bet, Deed
from ludoteca.games.dice.chances import chances_of
from ludoteca.games.dice.rules.acts import DiceState
from ludoteca.presentation.panels import Bettor, Line, Panel, Slip, Tile
from ludoteca.presentation.picture import Picture

_BLANKS = {"next": 1, "race": 2}


def _button(picture: Picture, seat: int, label: Text, act: str) -> Tile:
    """On a shared device, it says whose it is."""
    if len(picture.held) > 1:
        label = Text("{side}: {action}", side=picture.name(seat), action=label)
    return Tile(label, act=act, seat=seat)


def _bet_tile(picture: Picture, state: DiceState, bet: Bet) -> Tile:
    answers = {
        "take": Text("Take, for {chips}", chips=bet.theirs),
        "withdraw": Text("Withdraw"),
        "won": Text("I won"),
        "lost": Text("I lost"),
    }
    buttons = [
        _button(picture, seat, label, f"{verb} {bet.number}")
        for seat in picture.held
        for verb, label in answers.items()
        if not state.why_not_act(seat, Deed(verb, bet.number))
        and (bet.claim is None or bet.claim[0] != seat)
    ]
    parties = Text(
        "{proposer}: {mine}, against {taker}: {theirs}",
        proposer=picture.name(bet.proposer),
        mine=bet.mine,
        taker=Text("anyone") if bet.taker is None else picture.name(bet.taker),
        theirs=bet.theirs,
    )
    title, notes = words.bet_in_words(bet.terms), [parties]
    if bet.terms.kind == "vale" and (point := getattr(bet.wager, "point", None)):
        title = Text("{bet}, point {point}", bet=title, point=point)
    if bet.terms.kind != "free":
        notes.append(words.chances_in_words(chances_of(bet.wager), picture.name(bet.proposer)))
    tile = Tile(title, joined(notes, "\n"), str(bet.number), buttons=buttons)
    return replace(tile, tone="lit") if bet.taker is None else tile


def panels(picture: Picture, state: DiceState) -> list[Panel]:
    if state.player == OVER or picture.declared:
        return []
    found = []
    if state.bets:
        tiles = [_bet_tile(picture, state, bet) for bet in state.bets]
        found.append(Panel("bets", Text("Side bets"), tiles))
    for verb, title, label in (
        ("sit", Text("An empty chair"), Text("Sit down")),
        ("leave", Text("Leave the table"), Text("Get up, and keep the chips")),
    ):
        able = [seat for seat in picture.held if not state.why_not_act(seat, Deed(verb))]
        if tiles := [_button(picture, seat, label, verb) for seat in able]:
            found.append(Panel("buttons", title, tiles, folded=verb == "leave"))
    return found


def slip(picture: Picture, state: DiceState) -> Slip | None:
    able = [seat for seat in picture.held if state.player != OVER and state.open_terms(seat)]
    if not able:
        return None
    lines = [
        Line(
            terms.name,
            words.bet_in_words(terms),
            words.MEANINGS[terms.kind],
            _BLANKS.get(terms.kind, 0),
            in_words=terms.kind == "free",
        )
        for terms in state.open_terms(able[0])
        if state.takers(able[0], terms, picture.people)
    ]
    bettors = [Bettor(seat, picture.name(seat), state.chips[seat]) for seat in able]
    return Slip(bettors, lines) if lines else None
