"""Porradaria, explained. The rules hold for any deck; the diagrams use the shipped one."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ludoteca.core.documents import SHIPPED
from ludoteca.core.state import State
from ludoteca.core.text import Text, joined
from ludoteca.games.common import handbook as common
from ludoteca.games.porradaria.box import box_of
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Source, Stage, Variant

if TYPE_CHECKING:
    from ludoteca.games.porradaria.game import Porradaria

_FIGHTERS = ("vo-zefa", "saci")
_HANDS = (
    "chinelo-voador cozinha porrada-2 bingo rolo-de-massa porrada-1",
    "piao arraia porrada-3 redemoinho bambuzal porrada-1",
)
_ATTACK = "attack 1, lay chinelo-voador, lay cozinha, lay porrada-2, done"
_CHARACTERS_IN_A_BOX = 5
_VARIANTS = (
    Variant(
        Text("Last one standing"),
        Text("The original rule: tokens decide nothing, and you must knock everyone out."),
        {"wins": 0},
    ),
    Variant(
        Text("Best of three"),
        Text("A short match, won with two tokens."),
        {"wins": 2},
    ),
    Variant(
        Text("Best of seven"),
        Text("A long match, won with four tokens."),
        {"wins": 4},
    ),
    Variant(
        Text("Two characters each"),
        Text("A house rule: you start with more than one fighter, and choose one for each battle."),
        {"characters": 2},
    ),
    Variant(
        Text("Two against two"),
        Text(
            "A house rule: partners pool their tokens, and never attack each other. Any even "
            "number may play in two teams."
        ),
        {"players": 4, "teams": True},
    ),
)


def write(game: Porradaria) -> Handbook:
    portraits = box_of(SHIPPED).portraits
    return Handbook(
        goal=_goal(game),
        chapters=(_setting_up(game), _turn(game), _attack(), _defence(), _count(), _aftermath()),
        history=(
            Text(
                "Porradaria is a commercial card game, published in Brazil by Estação Q. Ludoteca "
                "has no tie to the publisher. If you own the game, you can type its cards into a "
                "deck file and play with them here."
            ),
        ),
        variants=_VARIANTS,
        sources=(
            Source(Text("The rulebook of Porradaria, by Estação Q, retold in our own words.")),
        ),
        stage=Stage(
            _describe,
            {"deck": SHIPPED, "players": 2, "characters": 1, "teams": False},
            Text("The pictures show a duel, with our unofficial deck."),
            names=[portraits[name].title for name in _FIGHTERS],
        ),
    )


def _goal(game: Porradaria) -> Text:
    if not game.wins:
        return Text("Win battles until every opponent is knocked out.")
    if game.in_teams:
        return Text(
            "Be the first team to win {wins} battles, or knock every opponent out.", wins=game.wins
        )
    return Text("Be the first to win {wins} battles, or knock every opponent out.", wins=game.wins)


def _opening() -> str:
    dealt = [card for pair in zip(*map(str.split, _HANDS), strict=True) for card in pair]
    draws = [f"draw {card}" for card in (*dealt, "porrada-1")]
    return ", ".join([*(f"choose {name}" for name in _FIGHTERS), *draws])


def _battle(name: str, caption: Text, defence: str) -> Diagram:
    move = ", ".join(["fight", *(f"lay {card}" for card in defence.split()), "done"])
    return Diagram(name, caption, lead=f"{_opening()}, {_ATTACK}", move=move, shows="result")


def _setting_up(game: Porradaria) -> Chapter:
    each = int(game.options["characters"])
    common_cards = (
        Text("four fugas, four coringas and two sets of the specials")
        if each * game.seats > _CHARACTERS_IN_A_BOX
        else Text("two fugas, two coringas and the specials")
    )
    return Chapter(
        common.SETTING_UP,
        Text(
            "Each player chooses a character, which has a strength and a combo, and is dealt six "
            "cards."
        )
        if each == 1
        else Text(
            "Each player chooses {count} characters, each with a strength and a combo, and is "
            "dealt six cards.",
            count=each,
        ),
        Text(
            "The deck has each chosen character's two weapons, two battlefields and four "
            "porradas, with {others}. Anyone may use any card.",
            others=common_cards,
        ),
        Text(
            "The two teams sit in alternate seats. Partners pool their tokens, and never attack "
            "each other."
        )
        if game.in_teams and game.seats > 2
        else None,
    )


def _turn(game: Porradaria) -> Chapter:
    return Chapter(
        Text("A turn"),
        Text(
            "On your turn, draw a card. Then pass, or attack an opponent who has not been "
            "attacked in this round."
        )
        if game.seats > 2
        else Text("On your turn, draw a card. Then pass, or attack your opponent."),
        Text(
            "While the pile is empty, you must attack if you can. If nobody does for a whole "
            "round, all the cards are shuffled, and six dealt to each player."
        ),
    )


def _attack() -> Chapter:
    return Chapter(
        Text("The attack"),
        Text(
            "An attack is three to six cards, face down, with one weapon, one battlefield and at "
            "least one porrada among them."
        ),
        Diagram(
            "attack",
            Text("Granny Zefa attacks with three cards. Saci sees only how many they are."),
            lead=_opening(),
            move=_ATTACK,
            shows="result",
        ),
        Text(
            "A second weapon or battlefield needs a combo or special that allows it. A coringa "
            "stands for your combo's weapon or battlefield, for a porrada of 1, 2 or 3, or for a "
            "fuga."
        ),
    )


def _defence() -> Chapter:
    return Chapter(
        Text("The defence"),
        Text(
            "The defender escapes with a fuga, or lays as many cards as the attack has, of any "
            "kind."
        ),
        Text(
            "A fuga goes under the pile, and the attacker takes their cards back. A defender with "
            "too few cards lays them all, and turns up the rest from the pile, skipping fugas and "
            "specials."
        ),
    )


def _count() -> Chapter:
    return Chapter(
        Text("The count"),
        Text(
            "Each side, the defence first, adds up its character's strength, its cards and their "
            "effects. The higher total wins the battle."
        ),
        Text(
            "Your combo works when its weapon and its battlefield are both among the cards that "
            "you laid."
        ),
        _battle(
            "combo",
            Text(
                "Zefa has strength 4, cards worth 7 and a combo that adds 6: 17. Saci has 4 and "
                "7, with no combo: 11."
            ),
            "piao arraia porrada-3",
        ),
        _battle(
            "counter",
            Text("Had Saci laid his own combo, which takes 6 from Zefa, he would win by 12 to 11."),
            "redemoinho bambuzal porrada-3",
        ),
    )


def _aftermath() -> Chapter:
    return Chapter(
        Text("After a battle"),
        Text(
            "The winner takes a token and keeps the porradas that they played. All the other "
            "cards played go under the pile, and a loser with no cards left is out."
        ),
        Text(
            "In a tie, each side puts one of its played cards under the pile, and takes back the "
            "rest."
        ),
        Text(
            "Whoever knocks a player out takes their characters. If you have several, name one as "
            "each battle starts: lose, and it goes to the winner."
        ),
    )


def _describe(state: State) -> Text:
    view, faces = state.view(None), cast("Porradaria", state.game).box.faces
    if view["attack"]:
        return Text(
            "The two fighters face each other, and {count} cards lie face down by the attacker.",
            count=view["attack"]["count"],
        )
    sentences = []
    for label, key in ((Text("The attack"), "attack"), (Text("The defence"), "defence")):
        side = view["last_battle"][key]
        total = Text("total {total}", total=side["total"])
        sentences.append(
            common.listed(label, [*(faces[card].title for card in side["cards"]), total])
        )
    return joined(sentences, " ")
