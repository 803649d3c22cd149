"""The dice games' journal, in sentences."""

from __future__ import annotations

from typing import Any

from ludoteca.core.text import Plural, Text, joined
from ludoteca.games.dice import words
from ludoteca.games.dice.terms import Terms
from ludoteca.games.dice.throws import BY_NAME
from ludoteca.presentation.picture import Picture

Entry = dict[str, Any]

_VERDICTS = {
    "natural": Text("{total} on the first throw wins for the bank"),
    "craps": Text("{total} on the first throw loses for the bank"),
    "point": Text("the point is {total}"),
    "nothing": Text("{total} is neither the point nor a 7"),
    "made": Text("{total} is the point, and the bank wins"),
    "seven": Text("the 7 came before the point, and the bank loses"),
    "extra": Text("{total}, for the Vale a Primeira"),
    "top": Text("{rank} wins every bet for the bank"),
    "bottom": Text("{rank} loses every bet for the bank"),
    "to_beat": Text("{rank} is the throw to beat"),
    "other_category": Text("{rank} is of the other category, so it does not count"),
    "higher": Text("{rank} beats the bank"),
    "lower": Text("{rank} loses to the bank"),
    "equal": Text("{rank} ties with the bank"),
    "winner": Text("a winning throw"),
    "loser": Text("a losing throw"),
    "pass": Text("nothing is decided, and the dice change hands"),
}


def chips(count: int) -> Text:
    return Plural("{count} chip", "{count} chips", count)


def terms_of(bet: Entry) -> Terms:
    return Terms(bet["kind"], tuple(bet["details"]))


def _as_object(picture: Picture, seat: int) -> Text:
    return Text("you") if picture.name(seat).template == "You" else picture.name(seat)


def _payments(picture: Picture, payments: list[Entry]) -> list[Text]:
    clauses, last_payer = [], None
    for payment in payments:
        payer, payee = _as_object(picture, payment["from"]), _as_object(picture, payment["to"])
        if payment["chips"] and payment["from"] == last_payer:
            clause = Text("{chips} to {payee}", chips=payment["chips"], payee=payee)
        elif payment["chips"]:
            clause = Text(
                "{payer} paid {chips} to {payee}", payer=payer, chips=payment["chips"], payee=payee
            )
        else:
            clause = Text("{one} and {other} got their stakes back", one=payer, other=payee)
        if payment["bet"]:
            clause = Text("{clause} ({bet})", clause=clause, bet=words.KINDS[payment["kind"]])
        clauses.append(clause)
        last_payer = payment["from"] if payment["chips"] else None
    return clauses


def _sentence(first: Text, picture: Picture, payments: list[Entry]) -> Text:
    paid = [joined(_payments(picture, payments))] if payments else []
    return joined([joined([first, *paid], "; "), "."], "")


def narrate(picture: Picture, entry: Entry) -> Text | None:
    who = picture.name(entry["seat"]) if "seat" in entry else None
    match entry:
        case {"event": "throw", "throw": name, "verdict": verdict, "payments": payments}:
            throw = BY_NAME[name]
            meaning = _VERDICTS[verdict].filled(total=throw.total, rank=words.rank_of(throw))
            thrown = Text("{who} threw {throw}: {meaning}", who=who, throw=name, meaning=meaning)
            return _sentence(thrown, picture, payments)
        case {"event": "draw", "throw": name}:
            return Text("{who} threw {throw} in the draw.", who=who, throw=name)
        case {"event": "bank", "seat": seat}:
            return Text("The bank goes to {whom}.", whom=_as_object(picture, seat))
        case {"event": "dice", "seat": seat}:
            return Text("The shooter's place goes to {whom}.", whom=_as_object(picture, seat))
        case {"event": "decline"}:
            return Text("{who} declined the bank.", who=who)
        case {"event": "stake", "chips": count} if picture.game.id == "civis":
            return Text("{who} set the limit at {chips}.", who=who, chips=chips(count))
        case {"event": "stake", "chips": count}:
            return Text("{who} staked {chips}.", who=who, chips=chips(count))
        case {"event": "cover", "chips": 0}:
            return Text("{who} stayed out.", who=who)
        case {"event": "cover", "chips": count}:
            return Text("{who} bet {chips} against the bank.", who=who, chips=chips(count))
        case {"event": "no_bets"}:
            return Text("Nobody bet, so there was no throw.")
        case {"event": "void", "thrower": thrower}:
            return Text("{who} threw, and the throw was void.", who=picture.name(thrower))
        case {"event": "sit"}:
            return Text("{who} sat down.", who=who)
        case {"event": "leave"}:
            return Text("{who} left the table.", who=who)
    return _side_bet(picture, entry, who)


def _side_bet(picture: Picture, entry: Entry, who: Text | None) -> Text | None:
    match entry:
        case {"event": "offer", "bet": number, "mine": mine, "theirs": theirs}:
            return Text(
                "{who} offered bet {number}, {mine} against {theirs}: {bet}.",
                who=who,
                number=number,
                mine=mine,
                theirs=theirs,
                bet=words.bet_in_words(terms_of(entry)),
            )
        case {"event": "take", "bet": number}:
            bet = words.bet_in_words(terms_of(entry))
            return Text("{who} took bet {number}: {bet}.", who=who, number=number, bet=bet)
        case {"event": "withdraw", "bet": number}:
            return Text("{who} withdrew bet {number}.", who=who, number=number)
        case {"event": "claim", "bet": number, "winner": winner, "payments": payments}:
            said = Text(
                "{who} said that {winner} won bet {number}",
                who=who,
                winner=_as_object(picture, winner),
                number=number,
            )
            return _sentence(said, picture, payments)
        case {"event": "return", "payments": payments}:
            return _sentence(Text("The open bets were called off"), picture, payments)
    return None
