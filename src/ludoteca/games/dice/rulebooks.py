"""The dice games' rulings and terms, and a sentence for each of their codes."""

from __future__ import annotations

from ludoteca.core.rulebook import Rulebook
from ludoteca.core.text import Text, verbatim

_REFUSALS = {
    "dice_in_the_air": Text("the dice are being thrown"),
    "must_stake": Text("the banker must first name an amount"),
    "must_cover": Text("this player must now say how much they bet"),
    "must_roll": Text("the bets are made, and the dice must be thrown"),
    "no_amount": Text("a number of chips must follow"),
    "negative_stake": Text("a stake cannot be negative"),
    "fractional_stake": Text("a stake is a whole number of chips"),
    "empty_stake": Text("this stake must be at least one chip"),
    "not_enough_chips": Text("that is more chips than this player has"),
    "unknown_act": Text("the acts are offer, take, withdraw, won, lost, sit, leave and void"),
    "already_seated": Text("this player is already at the table"),
    "not_seated": Text("this player has left the table"),
    "open_bet": Text("nobody leaves with a bet open"),
    "no_throw": Text("there is no throw to call void"),
    "no_such_bet": Text("no open bet has that number"),
    "no_stakes": Text("an offer ends in both stakes, as in 5:6"),
    "unknown_bet": Text("this game has no such bet"),
}
_SIDE_BETS = {
    "over_stake": Text("that is more than is left of the banker's stake"),
    "no_banker_yet": Text("the roles are not settled yet"),
    "nobody_can_take": Text("nobody has the chips to take that"),
    "no_taker": Text("nobody here could take that bet"),
    "too_many_offers": Text("a player has at most three offers open"),
    "already_taken": Text("that bet has been taken"),
    "own_offer": Text("nobody takes their own offer"),
    "not_your_bet": Text("that bet is someone else's"),
    "not_by_word": Text("only a free bet that was taken is settled by word"),
}
_ENDINGS = {
    "last_round": Text("All the rounds have been played."),
    "broke": Text("One player has all the chips."),
    "empty_table": Text("Nobody at the table is left to bank."),
}
_NO_BETS = Text(
    "If nobody bets against the bank and no side bet is open, there is no throw: the round counts, "
    "and the bank moves on."
)
_CHAIRS = Text(
    "A player with no bet open may leave, keeping their chips, and sit down again. If nobody is "
    "left to bank, the match ends."
)

CREPE = Rulebook(
    name=verbatim("Crepe"),
    origin=Text("United States"),
    summary=Text("Street craps: seven or eleven at once, or else your point before a seven."),
    rulings=(
        _NO_BETS,
        Text("If everyone declines the bank, the first must take it."),
        Text("In a race, a throw that counts for both sides returns the stakes."),
        _CHAIRS,
    ),
    glossary=(
        (verbatim("Cheio, furo"), Text("For the bank, and against it.")),
        (verbatim("Aposta Seca"), Text("A bet on cheio or furo, made before the first throw.")),
        (verbatim("Aposta no Ponto"), Text("The point comes before a 7.")),
        (
            verbatim("Barra Pesada"),
            Text("The same double comes before a 7, or the point made another way."),
        ),
        (
            verbatim("Vale a Primeira"),
            Text("The bank would win a new game that starts with the next throw."),
        ),
    ),
    notation=Text(
        "Type stake 20, cover 5, roll or decline. Side bets: offer ponto 5:6, offer next total 7 "
        "1:5, offer race double before 7 4:4, take 1, withdraw 1. Also leave and sit."
    ),
    refusals={
        **_REFUSALS,
        **_SIDE_BETS,
        "bank_not_offered": Text("only a player who is offered the bank may decline it"),
        "all_declined": Text("everyone has declined, so the first must take the bank"),
        "first_throw_made": Text("an Aposta Seca is made before the first throw"),
        "no_point": Text("that bet needs a point"),
        "other_point": Text("that is not this round's point"),
        "point_not_double": Text("a Barra Pesada needs a point that was made with a double"),
        "main_bet_decided": Text("the main bet is already decided"),
        "one_sided_race": Text("one side of that race cannot win"),
    },
    endings=_ENDINGS,
)

CIVIS = Rulebook(
    name=verbatim("Civis e Militares"),
    origin=Text("China"),
    summary=Text("Heaven and Nine: beat the banker's throw on its own ladder."),
    rulings=(
        Text("If several win with Heaven or Nine, the first of them banks."),
        Text("A banker with no chips passes the bank left."),
        _NO_BETS,
        _CHAIRS,
    ),
    notation=Text("Type limit 10, stake 5 or roll. Also leave and sit."),
    refusals={
        **_REFUSALS,
        "over_limit": Text("that is over the banker's limit"),
        "bank_cannot_match": Text("that is more than the banker can still match"),
        "no_side_bets": Text("this game has no side bets"),
    },
    endings=_ENDINGS,
)

BARBUDI = Rulebook(
    name=verbatim("Barbudi"),
    origin=Text("Also called Barbooth"),
    summary=Text("The shooter against the banker, with exactly even chances."),
    rulings=(_NO_BETS, _CHAIRS),
    notation=Text(
        "Type stake 20, cover 5, roll, keep bank or keep dice. Side bets: offer shooter 5:5, offer "
        "banker 5:5, take 1, withdraw 1. Also leave and sit."
    ),
    refusals={
        **_REFUSALS,
        **_SIDE_BETS,
        "must_keep": Text("this player must first choose the bank or the dice"),
        "has_a_role": Text("side bets are for those who neither bank nor shoot"),
    },
    endings=_ENDINGS,
)
