"""What is done out of turn: side bets, coming and going, and calling a throw void."""

from __future__ import annotations

from collections.abc import Collection

from ludoteca.core.state import NOBODY
from ludoteca.games.dice.bets import MOST_OFFERS, Bet, Deed, read_act
from ludoteca.games.dice.rules.circle import LEFT
from ludoteca.games.dice.rules.match import DRAW, ROLLING, THROWING, Match
from ludoteca.games.dice.terms import Terms
from ludoteca.games.dice.wagers import Result, Wager


class DiceState(Match):
    def side_bet_kinds(self) -> tuple[str, ...]:
        return ()

    def side_bet(self, seat: int, terms: Terms) -> Terms | str:
        """The terms in full, or a refusal."""
        return terms

    def wager_on(self, terms: Terms) -> Wager:
        return terms.wager(self.game.id)

    def why_not_take(self, seat: int) -> str:
        return ""

    def interject(self, seat: int, text: str) -> None:
        deed = read_act(str(text))
        if code := self.why_not_act(seat, deed):
            raise self.game.refuse(text, code)
        if bet := self._bet_numbered(deed.number):
            self._answer(seat, deed.verb, bet)
        elif deed.verb == "offer":
            self._offer(seat, deed)
        elif deed.verb == "void":
            self.tell({"event": "void", "seat": seat, "thrower": self.thrower})
        elif deed.verb == "sit":
            self._sit(seat)
        else:
            self.seated[seat] = False
            self.lapse_offers(seat)
            self.tell({"event": "leave", "seat": seat})
        self.resume()

    def why_not_act(self, seat: int, deed: Deed) -> str:
        if deed.fault:
            return deed.fault
        if deed.verb == "sit":
            return "already_seated" if self.seated[seat] else ""
        if deed.verb == "void":
            return "" if self.phase in (DRAW, ROLLING, THROWING) else "no_throw"
        if not self.seated[seat]:
            return "not_seated"
        if deed.verb == "leave":
            has_bet = len([bet for bet in self.taken_bets() if bet.stake_of(seat)]) > 0
            return "open_bet" if has_bet or self.has_part(seat) else ""
        if deed.verb == "offer":
            return self._why_not_offer(seat, deed)
        bet = self._bet_numbered(deed.number)
        return self._why_not_answer(seat, deed.verb, bet) if bet else "no_such_bet"

    def open_terms(self, seat: int) -> list[Terms]:
        """The side bets that a seat could offer now. Those on events have no details yet."""
        if not self.can_play(seat):
            return []
        found = [self.side_bet(seat, Terms(kind)) for kind in self.side_bet_kinds()]
        return [terms for terms in found if not isinstance(terms, str)]

    def takers(self, seat: int, terms: Terms, people: Collection[int]) -> list[int]:
        """Those who could take a seat's offer. No bot takes a bet in words."""
        others = [other for other in range(self.game.seats) if other != seat and self.seated[other]]
        return [other for other in others if terms.kind != "free" or other in people]

    def _bet_numbered(self, number: int) -> Bet | None:
        for bet in self.bets:
            if bet.number == number:
                return bet
        return None

    def _why_not_offer(self, seat: int, deed: Deed) -> str:
        if deed.terms.kind not in self.side_bet_kinds():
            return "unknown_bet" if self.side_bet_kinds() else "no_side_bets"
        found = self.side_bet(seat, deed.terms)
        if isinstance(found, str):
            return found
        if deed.mine > self.chips[seat]:
            return "not_enough_chips"
        if deed.theirs >= self.amounts:
            return "nobody_can_take"
        offers = [bet for bet in self.bets if bet.proposer == seat and bet.taker is None]
        return "too_many_offers" if len(offers) >= MOST_OFFERS else ""

    def _why_not_answer(self, seat: int, verb: str, bet: Bet) -> str:
        if verb in ("won", "lost"):
            if bet.terms.kind != "free" or bet.taker is None:
                return "not_by_word"
            return "" if bet.stake_of(seat) else "not_your_bet"
        if bet.taker is not None:
            return "already_taken"
        if verb == "withdraw":
            return "" if seat == bet.proposer else "not_your_bet"
        if seat == bet.proposer:
            return "own_offer"
        return "not_enough_chips" if bet.theirs > self.chips[seat] else self.why_not_take(seat)

    def _offer(self, seat: int, deed: Deed) -> None:
        terms = self.side_bet(seat, deed.terms)
        assert not isinstance(terms, str)
        self.bets_made += 1
        self.bets.append(
            Bet(self.bets_made, terms, self.wager_on(terms), seat, deed.mine, deed.theirs)
        )
        self.chips[seat] -= deed.mine
        self.tell({"event": "offer", "seat": seat, **self.bets[-1].view()})

    def _answer(self, seat: int, verb: str, bet: Bet) -> None:
        if verb == "withdraw":
            self.drop_offer(bet, "withdraw")
        elif verb == "take":
            self.chips[seat] -= bet.theirs
            self.amend(bet._replace(taker=seat))
            self.tell({"event": "take", "seat": seat, **bet._replace(taker=seat).view()})
        else:
            self._claim(seat, seat if verb == "won" else bet.other(seat), bet)

    def _claim(self, seat: int, winner: int, bet: Bet) -> None:
        if bet.claim is None or bet.claim[0] == seat:
            self.amend(bet._replace(claim=(seat, winner)))
        elif bet.claim[1] != winner:
            self.settle_bet(bet, Result.RETURNED)
        else:
            self.settle_bet(bet, Result.WON if winner == bet.proposer else Result.LOST)
        entry = {"event": "claim", "seat": seat, "bet": bet.number, "winner": winner}
        self.tell({**entry, "payments": self.take_payments()})

    def _sit(self, seat: int) -> None:
        """A newcomer sits where the bank will reach them last."""
        self.seated[seat] = True
        if self.banker == NOBODY:
            self.ranking.append([seat])
        elif seat != self.banker:
            self.order.remove(seat)
            place = self.order.index(self.banker)
            self.order.insert(place if self.bank_way() == LEFT else place + 1, seat)
        self.tell({"event": "sit", "seat": seat})
