"""Truco in words: its rulings, its glossary, and the names of its cards, stakes and signals."""

from __future__ import annotations

from ludoteca.core.rulebook import Rulebook
from ludoteca.core.text import Text, verbatim

MANILHAS = tuple(map(verbatim, ("Zap", "Copeta", "Espadilha", "Pica-fumo")))
ASKS = {
    3: Text("TRUCO!"),
    4: Text("TRUCO!"),
    6: Text("SEIS!"),
    9: Text("NOVE!"),
    10: Text("DEZ!"),
    12: Text("DOZE!"),
}
SIGNALS = {
    "zap": (MANILHAS[0], Text("a wink")),
    "copeta": (MANILHAS[1], Text("eyebrows up")),
    "espadilha": (MANILHAS[2], Text("a puffed cheek")),
    "pica-fumo": (MANILHAS[3], Text("the tip of the tongue")),
    "three": (Text("A three"), Text("one shoulder up")),
    "two": (Text("A two"), Text("both shoulders up")),
    "nothing": (Text("Nothing good"), Text("eyes shut")),
}
CALLS = {
    "accept": Text("Accept it!"),
    "run": Text("Run from it!"),
    "raise": Text("Ask for more!"),
    "mine": Text("Leave it to me"),
    "yours": Text("It's up to you"),
}
PHRASES = {
    "bring_it_on": Text("Bring it on!"),
    "bluffing": Text("That's a bluff!"),
    "well_played": Text("Well played, partner!"),
    "one_more": Text("One more match?"),
}

_GLOSSARY = (
    (Text("Partida (match)"), Text("The whole game, up to 12 points.")),
    (Text("Mão (hand)"), Text("One deal of three cards each, played for the stake.")),
    (Text("Rodada (trick)"), Text("One card from each player. A hand has up to three.")),
    (Text("Mano a mano"), Text("A match of one against one.")),
    (verbatim("Truco"), Text("The first ask, for 3 points; in Mineiro, for 4.")),
    (verbatim("Seis, meio-pau"), Text("The ask for 6 points.")),
    (verbatim("Nove"), Text("The ask for 9 points. Mineiro asks for 10 instead.")),
    (verbatim("Doze, queda"), Text("The ask for 12 points: the whole match.")),
    (Text("Correr (to run)"), Text("To refuse an ask, and give up what the hand was worth.")),
    (
        verbatim("Cangar, melar, embuchar, empatar"),
        Text("To tie a trick, with both teams' best cards equal."),
    ),
    (
        verbatim("Vira"),
        Text("In Paulista, the card turned up under the pack. The next rank is the manilhas'."),
    ),
    (verbatim("Manilhas"), Text("The four best cards. They rank by suit, so they never tie.")),
    (verbatim("Zap, gato, zorro"), Text("The manilha of clubs, which nothing beats.")),
    (verbatim("Copas, copeta, copilha"), Text("The manilha of hearts, the second best.")),
    (verbatim("Espadas, espadilha"), Text("The manilha of spades, the third best.")),
    (verbatim("Ouros, pica-fumo, mole"), Text("The manilha of diamonds, the fourth best.")),
    (verbatim("Três-e-meio"), Text("Either joker of the 42-card deck, just above the 3s.")),
    (
        verbatim("Esconder, jogar de lona"),
        Text("To play a card face down. It loses to any other, and nobody sees it."),
    ),
    (
        verbatim("Mão de onze"),
        Text("A hand that one team starts with 11 points; in Mineiro, the mão de dez, with 10."),
    ),
    (
        verbatim("Mão de ferro"),
        Text("A hand that both teams start with 11 points; in Mineiro, with 10."),
    ),
    (
        verbatim("Tento"),
        Text("A claim for points on catching a cheat. Here the program deals, so it has no use."),
    ),
    (verbatim("Lei do truco"), Text("Whoever loses 12 to 0 must crawl under the table.")),
    (
        Text("Sinais (signals)"),
        Text("Faces that tell a partner your cards. They vary from table to table."),
    ),
)

RULEBOOK = Rulebook(
    name=Text("Truco"),
    origin=Text("Brazil"),
    summary=Text("Three cards each, a straight face, and the nerve to shout truco."),
    rulings=(
        Text("After a tied trick, the same player leads again. Three ties score nothing."),
        Text(
            "The next player answers an ask, and whoever asked answers a call for more. A team "
            "may ask for more points than it needs."
        ),
        Text("Anyone may give up a hand, for what it is worth. Only partners read your signals."),
    ),
    notation=Text(
        "A card is its rank and suit (d diamonds, s spades, h hearts, c clubs): Qh, or hide Qh. "
        "Also raise, accept, fold, give up, signal zap and call mine."
    ),
    glossary=_GLOSSARY,
    refusals={
        "not_held": Text("you do not hold that card"),
        "hide_first_trick": Text("no card may be hidden in the first trick"),
        "must_answer": Text("you must first accept or run"),
        "nothing_asked": Text("there is no ask to answer"),
        "asked_last": Text("your team asked last"),
        "last_stake": Text("nobody may ask for more than 12"),
        "no_more_raises": Text("these options allow no more asks"),
        "no_hiding": Text("these options allow no card to be hidden"),
        "out_of_order": Text("in a single hand, each seat's cards are dealt in rising order"),
        "no_raise_at_brink": Text("nobody may ask while a team is one hand from winning"),
        "cards_unseen": Text("in a mão de ferro nobody sees their cards"),
        "not_iron": Text("cards are played blind only in a mão de ferro"),
        "not_in_stock": Text("that card is not in the pack"),
        "not_dealt": Text("the cards are still being dealt"),
        "unknown_act": Text("it is not a signal, a call or giving up"),
        "no_partner": Text("you have no partner"),
        "too_much_talk": Text("you have said enough for this hand"),
    },
    endings={
        "twelve": Text("The match is played to 12 points."),
        "single_hand": Text("Only one hand is played."),
        "lei_do_truco": Text(
            "Twelve to nothing! By the lei do truco, the losers go under the table."
        ),
    },
)
