"""Porradaria on paper: a sheet of nine cards for each character, the common cards, and tokens."""

from __future__ import annotations

from ludoteca.core.text import Text, joined
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.paper import CARD, Cards, Cutouts, Drawing, Kit, Label, Page, placed
from ludoteca.games.common.view.die_art import box
from ludoteca.games.porradaria import words
from ludoteca.games.porradaria.art import drawings
from ludoteca.games.porradaria.box import Box, Face
from ludoteca.games.porradaria.game import MOST_CHARACTERS, Porradaria
from ludoteca.games.porradaria.rules import cards
from ludoteca.games.porradaria.rules.cards import CHARACTERS_IN_A_BOX, Card

_TOKENS_WITH_NO_GOAL = 10

_KINDS = {
    **words.KINDS,
    cards.PORRADA: Text("Porrada"),
    cards.SPECIAL: Text("Special"),
    cards.FUGA: Text("Escape"),
}
_USES = {
    cards.PORRADA: Text("Every attack needs one. Win the battle, and you keep it."),
    cards.CORINGA: Text("Your combo's weapon or battlefield, a porrada of 1, 2 or 3, or a fuga."),
    cards.FUGA: Text("Calls off an attack on you. In a battle it is worth 0."),
}
# The corner of a card shows in a fanned hand, so its shape tells the kind.
_BADGES = {
    cards.WEAPON: "M-5.5-5.5h11v6q0 4.5-5.5 6.5-5.5-2-5.5-6.5Z",
    cards.BATTLEFIELD: "M-5.5-5.5h11v11h-11Z",
    cards.PORRADA: "M-5.8 0a5.8 5.8 0 0 0 11.6 0 5.8 5.8 0 0 0-11.6 0",
    cards.SPECIAL: "M-3.5-5.5h7l3 5.5-3 5.5h-7l-3-5.5Z",
}
_ROSETTE = "M0-7l2.6 2.4 3.5.5L5.4 0l.7 4.1-3.5.5L0 7l-2.6-2.4-3.5-.5.7-4.1-.7-4.1 3.5-.5Z"


def _framed(face: Face, kind: Text, badge: str, figure: str | None, footing: Text) -> Drawing:
    corner = placed(art.path(badge, 0.6), -17, -32.5) if figure else ""
    labels = [
        Label(figure or "", -17, -32.5, 20, (10, 6), bold=True),
        Label(face.title, 7.2 * bool(figure), -32.5, 14, (32 if figure else 46, 11), bold=True),
        Label(kind, 0, -21.5, 10, (46, 4)),
        Label(footing, 0, 37.2, 7.5, (47, 4.6), faint=True),
    ]
    rules = art.path("M-25-24.5h50M-25-18.5h50M-25 34h50", 0.2)
    return Drawing(*CARD, box(50, 81, rx=2.5, stroke_width=0.5) + rules + corner, labels)


def _picture(face: Face, y: float, size: float) -> Drawing:
    return Drawing(0, 0, placed(art.in_greys(drawings()[face.art]), 0, y, size / 100))


def _card(deck: Box, card: Card, footing: Text, combo: Text | None = None) -> Drawing:
    face = deck.faces[card.name]
    use = combo or (words.purpose(card) if card.kind == cards.SPECIAL else _USES.get(card.kind))
    frame = _framed(
        face, _KINDS[card.kind], _BADGES.get(card.kind, ""), words.figure(card), footing
    )
    if not use:
        return frame.plus(_picture(face, 7.5, 42))
    size = 13 if card.kind == cards.SPECIAL else 9.5
    return frame.plus(
        _picture(face, 0.5, 35), Drawing(0, 0, "", [Label(use, 0, 26, size, (46, 13))])
    )


def _character(deck: Box, name: str) -> Cards:
    character, face = deck.characters[name], deck.portraits[name]
    strength = Text("Character · strength {points}", points=character.strength)
    combo = joined([Text("Combo"), words.combo_in_words(deck, name)], ": ")
    portrait = _framed(face, strength, _ROSETTE, str(character.strength), deck.title).plus(
        _picture(face, -1, 32),
        Drawing(0, 0, box(52.4, 83.4, rx=3.6), [Label(combo, 0, 24.5, 10, (46, 16), bold=True)]),
    )
    own = cards.without(deck.deck.in_play([list(deck.characters).index(name)]), deck.deck.common)
    halves = (character.weapon, character.battlefield)
    faces = [
        _card(deck, deck.deck.cards[card], face.title, combo if card in halves else None)
        for card in own
    ]
    return Cards(face.title, [portrait, *faces])


def _common(deck: Box) -> Cards:
    footings = [Text("In every game")]
    if len(deck.characters) > CHARACTERS_IN_A_BOX:
        footings.append(Text("Only with more than {count} characters", count=CHARACTERS_IN_A_BOX))
    common = [deck.deck.cards[card] for card in deck.deck.common]
    return Cards(Text("Common cards"), [_card(deck, c, foot) for foot in footings for c in common])


def kit(game: Porradaria) -> Kit:
    """The whole box, so that it serves any choice of characters and any number of players."""
    most_players = min(MOST_CHARACTERS, len(game.box.characters))
    tokens = art.chips(game.wins or _TOKENS_WITH_NO_GOAL, most_players)
    return Kit(
        [
            *(_character(game.box, name) for name in game.box.characters),
            _common(game.box),
            Page(Text("Tokens for battles won"), art.CUT_OUT, [Cutouts(None, tokens)]),
        ],
        Text(
            "A sheet of cards for each character, the common cards, and tokens. Shuffle the common "
            "cards with those of the characters chosen: the foot of each card says whose it is. "
            "Use thick paper, so that they do not show through."
        ),
    )
