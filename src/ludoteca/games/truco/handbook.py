"""Truco, explained for the table's number of players, deck and style."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, joined
from ludoteca.games.common import handbook as common
from ludoteca.games.truco.view.story import card_in_words
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Source, Stage, Variant

if TYPE_CHECKING:
    from ludoteca.games.truco.game import Truco

_OTHER_HANDS = ("3h 6s Qd", "2d 6h Qs", "Ad 5s Qh", "Js 5h 6d", "Jd 5c 6c")
_SEATING = {
    2: Text(
        "You play one against one, and each of you is a team of one. Each is dealt three cards."
    ),
    4: Text(
        "Two teams of two sit in alternate seats, and play goes anticlockwise. Each player is "
        "dealt three cards."
    ),
    6: Text(
        "Two teams of three sit in alternate seats, and play goes anticlockwise. Each player is "
        "dealt three cards."
    ),
}
_VARIANTS = (
    Variant(
        Text("Truco Mineiro"),
        Text(
            "The game as Minas Gerais plays it: no vira, four fixed manilhas, and stakes of 2, 4, "
            "6, 10 and 12."
        ),
        {"mineiro": True},
    ),
    Variant(
        Text("The three-and-a-halves"),
        Text("This variant adds two jokers, which beat the 3s and lose to the manilhas."),
        {"three_and_half": True},
    ),
    Variant(
        Text("Mano a mano"),
        Text("One against one, with no partner to signal to."),
        {"players": 2},
    ),
    Variant(
        Text("In threes"),
        Text("Six players, in two teams of three."),
        {"players": 6},
    ),
)


def write(game: Truco) -> Handbook:
    return Handbook(
        goal=Text("Win hands, by cards or by bluff, and be the first to 12 points."),
        chapters=(_deal(game), _cards(game), _tricks(game), _asking(game), _brink(game)),
        history=(
            Text(
                "Truco is a loud Brazilian game of nerve, whose rules change from one region to "
                "the next. Our source describes Truco Paulista, the way of São Paulo, and we also "
                "offer Truco Mineiro."
            ),
        ),
        variants=_VARIANTS,
        reconstructions=(
            Text(
                "Our source gives the cards, the stakes, hiding a card and the vocabulary. Who "
                "asks and who answers, ties, the ban on hiding in the first trick, how the "
                "special hands are played, and all of Truco Mineiro follow common table practice."
            ),
        ),
        sources=(
            Source(
                Text(
                    "Brazilian teaching notes on programming with cards, retold in our own words. "
                    "Our copy does not name their author."
                )
            ),
        ),
        stage=Stage(
            _describe, viewer=0, names=[Text("You"), *map(game.rulebook.side, range(1, game.seats))]
        ),
    )


def _zap(game: Truco) -> str:
    return "4c" if game.options["mineiro"] else "Kc"


def _others(game: Truco) -> list[list[str]]:
    return [hand.split() for hand in _OTHER_HANDS[: game.seats - 1]]


def _dealing(game: Truco) -> str:
    hands = [[_zap(game), "3s", "5d"], *_others(game)]
    cards = [hand[turn] for turn in range(3) for hand in hands]
    return ", ".join(cards if game.options["mineiro"] else [*cards, "Jh"])


def _trick(game: Truco, name: str, caption: Text, led: str) -> Diagram:
    played = ", ".join([led, *(hand[0] for hand in _others(game))])
    return Diagram(name, caption, lead=_dealing(game), move=played, shows="result")


def _deal(game: Truco) -> Chapter:
    return Chapter(
        Text("The deal"),
        _SEATING[game.seats],
        Text("The deck has 42 cards: no 8s, 9s or 10s, and two jokers, the three-and-a-halves.")
        if game.options["three_and_half"]
        else Text("The deck has 40 cards: no 8s, 9s, 10s or jokers."),
        Text(
            "Every hand is dealt from the whole deck, and is led by the player after the one who "
            "led the last."
        ),
    )


def _cards(game: Truco) -> Chapter:
    jokers = game.options["three_and_half"]
    order = (
        Text(
            "From low to high, cards rank 4, 5, 6, 7, Q, J, K, A, 2, 3 and the jokers, whatever "
            "the suit. Four cards, the manilhas, beat all the rest."
        )
        if jokers
        else Text(
            "From low to high, cards rank 4, 5, 6, 7, Q, J, K, A, 2, 3, whatever the suit. Four "
            "cards, the manilhas, beat all the rest."
        )
    )
    rules: tuple[Text, ...]
    if game.options["mineiro"]:
        rules = (
            Text(
                "The manilhas never change. From low to high they are the 7 of diamonds, the ace "
                "of spades, the 7 of hearts and the 4 of clubs, the zap."
            ),
        )
        caption = Text("The manilhas are at the top right. You hold the 4 of clubs: the zap.")
    else:
        rules = (
            Text(
                "After the deal one card, the vira, is turned up. The manilhas are the four cards "
                "of the next rank; after a 3 or a joker comes the 4."
            )
            if jokers
            else Text(
                "After the deal one card, the vira, is turned up. The manilhas are the four cards "
                "of the next rank; after a 3 comes the 4."
            ),
            Text(
                "Manilhas rank by suit. From low to high: diamonds (pica-fumo), spades "
                "(espadilha), hearts (copeta) and clubs (zap)."
            ),
        )
        caption = Text(
            "The vira is a jack, so the kings are the manilhas. You hold the king of clubs: the "
            "zap."
        )
    deal = Diagram("manilhas", caption, lead=_dealing(game))
    return Chapter(Text("The cards"), order, *rules, deal)


def _tricks(game: Truco) -> Chapter:
    return Chapter(
        Text("Playing a hand"),
        Text(
            "Each player in turn plays any one card. The best card wins the trick and leads the "
            "next, and two tricks win the hand."
        ),
        _trick(
            game,
            "trick",
            Text("Your zap beats the 3 of hearts, and wins the first trick."),
            _zap(game),
        ),
        Text(
            "If both teams play an equal best card, the trick is tied. Once a hand has a tied "
            "trick and a won one, it goes to the team that won a trick first."
        ),
        _trick(
            game,
            "tie",
            Text(
                "Had you led your 3, the trick would be tied. Whoever wins the next takes the hand."
            ),
            "3s",
        ),
        Text(
            "After the first trick you may play a card face down. It loses to any card that is "
            "face up, and is never shown."
        ),
        Text("Partners may tell each other their cards by signals.") if game.seats > 2 else None,
    )


def _points(count: int) -> Text:
    return Plural("{count} point", "{count} points", count)


def _asking(game: Truco) -> Chapter:
    first, second, third, fourth, last = game.stakes
    worth = _points(first)
    return Chapter(
        Text("Shouting truco"),
        Text(
            "A hand is worth {worth}. On your turn you may shout truco, to play for {second}; the "
            "other team accepts, runs, or asks for more.",
            worth=worth,
            second=second,
        ),
        Diagram(
            "truco",
            Text(
                "You shout truco. If they run, you score {worth}; if they accept, the hand is "
                "worth {second}.",
                worth=worth,
                second=second,
            ),
            lead=_dealing(game),
            move="raise",
            shows="result",
        ),
        Text(
            "Running ends the hand, and gives the askers what it was worth before that ask. "
            "Asking for more accepts, and raises to the next stake: {third}, {fourth}, and at "
            "most {last}.",
            third=third,
            fourth=fourth,
            last=last,
        ),
        Text("Within a hand, a team never asks twice in a row."),
    )


def _brink(game: Truco) -> Chapter:
    first, second = game.stakes[:2]
    brink = 12 - first
    name = Text("Mão de dez") if game.options["mineiro"] else Text("Mão de onze")
    return Chapter(
        Text("The special hands"),
        Text(
            "{name}: when one team alone has {brink} points, it looks at its cards, and either "
            "plays the hand for {second} or gives away {first}.",
            name=name,
            brink=brink,
            second=second,
            first=first,
        ),
        Text("That team's partners see each other's cards before it decides.")
        if game.seats > 2
        else None,
        Text(
            "Mão de ferro: when both have {brink}, everyone plays without seeing their own cards, "
            "and none may be hidden. Nobody may shout truco in either special hand.",
            brink=brink,
        ),
    )


def _describe(state: State) -> Text:
    view = state.view(0)
    played = view["tricks"][-1] if view["tricks"] else []
    groups = (
        (Text("Vira"), [view["vira"]]),
        (Text("Manilhas"), view["manilhas"]),
        (Text("Your hand"), view["hands"][0]),
        (Text("On the table"), played),
    )
    sentences = [
        common.listed(label, [card_in_words(card) for card in cards])
        for label, cards in groups
        if any(cards)
    ]
    if view["asked"]:
        sentences.append(Text("Your shout of truco waits for an answer."))
    return joined(sentences, " ")
