"""Crepe, Civis e Militares and Barbudi, explained."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, joined
from ludoteca.games.common import handbook as common
from ludoteca.games.dice import words
from ludoteca.games.dice.view import story
from ludoteca.games.dice.wagers import LADDERS
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Stage

if TYPE_CHECKING:
    from ludoteca.games.dice.game import DiceGame

_GOAL = Text(
    "Win chips from the other players. There is no house, and the chips are worth no money."
)
_BETTING = Text("The main bet")
_THROWING = Text("The throws")
_BANKER = Text("Banker")
_DRAW = "6-6, 6-5, 6-4"
"""The opening throws, which rank the three seats in their order."""


def _stage(*roles: Text) -> Stage:
    names = [*roles, *(Text("Player {number}", number=seat + 1) for seat in range(len(roles), 3))]

    def describe(state: State) -> Text:
        view = state.view(None)
        high, low = view["throw"].split("-")
        chips = [
            joined([name, story.chips(held)], ": ")
            for name, held in zip(names, view["chips"], strict=True)
        ]
        return Text(
            "The dice show {high} and {low}. {chips}.",
            high=high,
            low=low,
            chips=joined(chips, "; "),
        )

    return Stage(
        describe,
        {"players": 3, "chips": 100, "rounds": 20},
        Text("The pictures show a table of three, who started with 100 chips each."),
        names=names,
    )


def _throws(name: str, caption: Text, bets: str, *throws: str) -> Diagram:
    rolls = ", ".join(f"roll, {throw}" for throw in throws)
    return Diagram(name, caption, lead=f"{_DRAW}, {bets}", move=rolls, shows="result")


def _ending(game: DiceGame) -> Chapter:
    chips, rounds = story.chips(game.chips), Plural("{count} round", "{count} rounds", game.rounds)
    return Chapter(
        common.ENDING,
        Text(
            "Each player starts with {chips}. The match ends after {rounds}, or when one player "
            "has all the chips, and whoever has the most wins.",
            chips=chips,
            rounds=rounds,
        ),
        Text("Nobody may bet more than they have, and a player with no chips is passed over."),
    )


def crepe(game: DiceGame) -> Handbook:
    betting = Chapter(
        _BETTING,
        Text(
            "Everyone throws two dice, and the highest total banks first. In each round the "
            "banker stakes any amount, and the others cover all or part of it."
        ),
        Text(
            "Covering goes to the right until the stake is met. It starts next to the banker, and "
            "one seat further on in each round of the same bank."
        )
        if game.seats > 2
        else None,
        Text("The banker takes back whatever is not covered. The main bet pays even money."),
    )
    return Handbook(
        goal=_GOAL,
        chapters=(betting, _crepe_throws(), _crepe_side_bets(), _ending(game)),
        history=(
            Text(
                "Crepe is the Brazilian name of craps. Our source traces it to Black players in "
                "New Orleans, around 1800, who made a simpler game out of hazard, an old English "
                "one. This is the street form, where players bet against each other."
            ),
        ),
        other_names=("Craps", "Seven eleven"),
        sources=(common.COLLECTION,),
        stage=_stage(_BANKER),
    )


def _crepe_throws() -> Chapter:
    bets = "stake 20, cover 15, cover 5"
    return Chapter(
        _THROWING,
        Text(
            "On the banker's first throw, 7 or 11 wins for the bank, and 2, 3 or 12 loses. Any "
            "other total is the point: the banker throws on, and wins if it comes again before a "
            "7."
        ),
        _throws(
            "natural",
            Text("A 7 on the first throw: the banker wins the 20 chips that were covered."),
            bets,
            "4-3",
        ),
        Text("Once there is a point, a 7 loses, and any total but these two decides nothing."),
        _throws(
            "point",
            Text(
                "The first throw made 6 the point. This 11 decides nothing: the banker needs a 6 "
                "before a 7."
            ),
            bets,
            "4-2",
            "6-5",
        ),
        Text(
            "The bank passes left when a 7 loses it the main bet, but not after a loss on the "
            "first throw. Whoever is offered it may decline, and a newcomer sits where it will "
            "reach them last."
        ),
        Text(
            "With real dice, a throw that misses the backboard or leaves the table is thrown again."
        ),
    )


def _crepe_side_bets() -> Chapter:
    return Chapter(
        Text("Side bets"),
        Text(
            "Side bets are optional. Before any throw, anyone may offer one, naming both stakes, "
            "and anyone else may take it; an offer that nobody takes lapses at the throw."
        ),
        Text(
            "Before the first throw: an Aposta Seca, on the bank winning (cheio) or losing (furo)."
        ),
        Text(
            "Once there is a point: an Aposta no Ponto, that it comes before a 7; and, if a "
            "double made it, a Barra Pesada, that the same double wins it."
        ),
        Text(
            "Also with a point: a Vale a Primeira, that the bank would win a new game starting "
            "with the next throw. The banker keeps throwing until it is decided."
        ),
        Text(
            "At any time: on the next throw, or on one throw coming before another. People in one "
            "room may also bet on anything that they can put in words."
        ),
    )


def _ladder(category: int) -> Text:
    rungs = [
        joined([name, f"({', '.join(sorted(throw.name for throw in throws))})"], " ")
        for name, throws in zip(words.RANKS[category], LADDERS[category], strict=True)
    ]
    return Text(
        "{category}, from the highest: {rungs}.",
        category=words.CATEGORIES[category],
        rungs=joined(rungs),
    )


def civis(game: DiceGame) -> Handbook:
    betting = Chapter(
        Text("The bets"),
        Text(
            "Everyone throws two dice, and the highest total banks first. In each round the "
            "banker names a limit, and each of the others, going left, bets up to it."
        ),
        Text("The banker matches every bet, so nobody may bet more than the bank can still match."),
    )
    ladders = Chapter(
        Text("The two ladders"),
        Text(
            "Every throw is civil or military. What counts is not its total, but its rank on that "
            "ladder."
        ),
        _ladder(0),
        _ladder(1),
    )
    return Handbook(
        goal=_GOAL,
        chapters=(betting, ladders, _civis_throws(), _ending(game)),
        history=(
            Text(
                "Civis e Militares comes from China. Its throws have names, and are ranked like "
                "officials and officers. The best of each kind, Heaven and Nine, give the game "
                "its other name."
            ),
        ),
        other_names=("Céu e Nove",),
        reconstructions=(
            Text(
                "Our copy of the source lacks its picture of the ladders. We use the traditional "
                "Chinese ranks, which agree with every name and comparison in its text."
            ),
        ),
        sources=(common.COLLECTION,),
        stage=_stage(_BANKER),
    )


def _civis_throws() -> Chapter:
    bets = "limit 10, stake 10, stake 5"
    return Chapter(
        _THROWING,
        Text(
            "The banker throws first. Unless that settles the round, each bettor throws until "
            "they get a throw on the same ladder: a higher one wins, a lower one loses, and an "
            "equal one returns the stakes."
        ),
        _throws(
            "other-ladder",
            Text(
                "The banker threw Plum Flower (5-5), which is civil. Player 2's Eight is "
                "military, so they throw again."
            ),
            bets,
            "5-5",
            "6-2",
        ),
        _throws(
            "higher",
            Text(
                "Now Player 2 throws Harmony (3-1). It stands above Plum Flower, and wins 10 chips."
            ),
            bets,
            "5-5",
            "6-2",
            "3-1",
        ),
        Text(
            "A banker who throws Heaven or Nine wins every bet at once; one who throws Red Mallet "
            "Six or Final Three loses them all."
        ),
        Text("A bettor who wins with Heaven or Nine banks the next round."),
    )


def barbudi(game: DiceGame) -> Handbook:
    betting = Chapter(
        _BETTING,
        Text(
            "Everyone throws two dice: the highest total is the shooter, and the second the "
            "banker. In each round the banker stakes any amount, and the shooter covers all or "
            "part of it."
        ),
        Text(
            "The others may cover the rest, starting at the shooter's right, and win or lose with "
            "the shooter."
        )
        if game.seats > 2
        else None,
        Text(
            "The shooter must cover at least one chip, and the banker takes back whatever is not "
            "covered. The main bet pays even money."
        ),
        Text(
            "Players who neither bank nor shoot may also bet with each other on either of the "
            "two, naming both stakes."
        )
        if game.seats > 3
        else None,
    )
    roles = Chapter(
        Text("Changing roles"),
        Text(
            "After a double, the roles stay as they are. After 2-1 or 6-5 the loser gives up "
            "their role: the bank moves right, and the shooter's place left."
        ),
        Text("Whoever would hold both roles keeps one, and the other moves on."),
    )
    return Handbook(
        goal=_GOAL,
        chapters=(betting, _barbudi_throws(), roles, _ending(game)),
        history=(
            Text(
                "Barbudi is a duel between a shooter and a banker. Unlike Crepe, it gives both "
                "exactly the same chance. Our source does not say where it comes from."
            ),
        ),
        other_names=("Barbooth",),
        sources=(common.COLLECTION,),
        stage=_stage(Text("Shooter"), _BANKER),
    )


def _barbudi_throws() -> Chapter:
    bets = "stake 10, cover 10"
    return Chapter(
        _THROWING,
        Text(
            "The two throw in turn, the shooter first. 3-3, 5-5, 6-5 and 6-6 win for whoever "
            "throws them; 1-1, 2-1, 2-2 and 4-4 lose. Anything else passes the dice."
        ),
        _throws(
            "neutral",
            Text("The shooter's 4-2 is on neither list, so the dice pass to the banker."),
            bets,
            "4-2",
        ),
        _throws(
            "winner",
            Text("The banker throws 5-5, and wins the shooter's 10 chips."),
            bets,
            "4-2",
            "5-5",
        ),
    )
