"""The rules of a match of Truco: hands are played for a stake, which either team may raise."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.state import CHANCE, NOBODY, State
from ludoteca.engine.journal import StoriedState
from ludoteca.games.truco import talk
from ludoteca.games.truco.rules import views
from ludoteca.games.truco.rules.cards import NAMES
from ludoteca.games.truco.rules.hand import TIED, UNDECIDED, Hand
from ludoteca.games.truco.rules.stake import Stake
from ludoteca.games.truco.rules.terms import GOAL, Terms
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, count, lowest, nth_member
from ludoteca.primitives.rng import Rng, scaled

HIDE: Final[i64] = 42
BLIND: Final[i64] = 84
RAISE: Final[i64] = 87
ACCEPT: Final[i64] = 88
FOLD: Final[i64] = 89
ACTION_NAMES: Final = (
    *NAMES,
    *(f"hide {name}" for name in NAMES),
    *("blind 1", "blind 2", "blind 3", "raise", "accept", "fold"),
)

DEALING: Final = "dealing"
ELEVEN: Final = "eleven"
PLAYING: Final = "playing"
ANSWERING: Final = "answering"
SCORED: Final = "scored"


@final
class TrucoState(StoriedState):
    def __init__(self, game: Game, blank: Hand, terms: Terms) -> None:
        super().__init__(game)
        self.player = CHANCE
        self.terms: Final = terms
        self.stakes: Final = terms.stakes
        self.hand: Final = blank.blank()
        self.score = terms.score
        self.phase = DEALING
        self.stake: Final = Stake(terms.raises)
        self.stake.reset(terms.brink_at(terms.score))
        self.remarks: tuple[talk.Remark, ...] = ()
        self.scored: tuple[int, int, str] | None = None
        """Once a hand is over: the team that took it, the points, and how."""

    def is_iron(self) -> bool:
        return self.stake.brink == 3

    def seats_seen_by(self, seat: i64) -> i64:
        """The set of the seats whose cards this one may look at."""
        if self.is_iron():
            return 0
        if self.stake.brink == bit(seat & 1) and self.phase != DEALING:
            return self._team(seat)
        return bit(seat)

    def _team(self, seat: i64) -> i64:
        return i64(0b010101) << (seat & 1) & (bit(self.hand.seats) - 1)

    def _deals_sorted(self) -> bool:
        """A single hand has one path for each deal, which makes its tree 36 times smaller."""
        return self.terms.is_single_hand and not self.is_iron()

    def _cards_to_deal(self) -> i64:
        cards = self.hand.stock if self.scored is None else self.hand.deck
        if self._deals_sorted():
            for card in range(i64(len(NAMES))):
                if not self.hand.sorted_deals_with(card):
                    cards &= ~bit(card)
        return cards

    def weight(self, action: i64) -> i64:
        return self.hand.sorted_deals_with(action) if self._deals_sorted() else 1

    def may_hide(self) -> bool:
        return self.hand.trick > 0 and self.terms.may_hide

    def list_actions(self, actions: Actions) -> None:
        hand = self.hand
        if self.player == CHANCE:
            _add_cards(actions, self._cards_to_deal(), 0)
            return
        if self.stake.is_asked:
            actions.add(ACCEPT)
            actions.add(FOLD)
        elif self.is_iron():
            for number in range(i64(3)):
                if hand.held & bit(hand.dealt[3 * self.player + number]):
                    actions.add(BLIND + number)
        else:
            _add_cards(actions, hand.holding(self.player), 0)
            if self.may_hide():
                _add_cards(actions, hand.holding(self.player), HIDE)
        if self.stake.may_raise(self.player):
            actions.add(RAISE)

    def pick(self, roll: i64) -> i64:
        """As the list would give it, with no list."""
        if self.is_iron() or self.terms.is_single_hand:
            return super().pick(roll)
        if self.player == CHANCE:
            cards = self._cards_to_deal()
            return nth_member(cards, scaled(roll, count(cards)))
        raises = i64(self.stake.may_raise(self.player))
        if self.stake.is_asked:
            index = scaled(roll, 2 + raises)
            return RAISE if index == 2 else ACCEPT + index
        cards, held = self.hand.holding(self.player), 3 - self.hand.trick
        plays = 2 * held if self.may_hide() else held
        index = scaled(roll, plays + raises)
        if index == plays:
            return RAISE
        return nth_member(cards, index) if index < held else HIDE + nth_member(cards, index - held)

    def advance(self, action: i64) -> None:
        if self.player == CHANCE:
            self._deal(action)
        elif action < BLIND:
            self._play(action % HIDE, action >= HIDE)
        elif action < RAISE:
            self._play(self.hand.dealt[3 * self.player + action - BLIND], False)
        else:
            if self.remarks:
                self.remarks = talk.after_stakes_change(self.remarks)
            if action == RAISE:
                self._raise()
            elif action == ACCEPT:
                self._accept()
            else:
                self._surrender(self.player, "fold")

    def _deal(self, card: i64) -> None:
        hand = self.hand
        if self.scored is not None:
            hand.clear(hand.next_seat(hand.first))
            self.phase, self.remarks, self.scored = DEALING, (), None
            self.stake.reset(self.terms.brink_at(self.score))
        if self.telling and hand.stock == hand.deck:
            self.tell({"event": "hand", "first": int(hand.first), "score": list(self.score)})
        seat = hand.deal(card, self._deals_sorted())
        if self.telling and seat < 0:
            self.tell({"event": "vira", "card": NAMES[card]})
        elif self.telling:
            seen_by = self.seats_seen_by(seat)
            self.tell({"event": "deal", "seat": int(seat)}, {"card": NAMES[card]}, seen_by)
        if hand.is_dealt():
            self._open_play()

    def _open_play(self) -> None:
        hand = self.hand
        self.phase, self.player = PLAYING, hand.first
        self._tell_of("lead", hand.first)
        if self.is_iron():
            self.tell({"event": "iron"})
        elif self.stake.brink:
            team = lowest(self.stake.brink)
            self.phase, self.stake.is_asked = ELEVEN, True
            self.player = hand.first if hand.first & 1 == team else hand.next_seat(hand.first)
            if self.telling:
                cards = {"hands": views.hands(hand, self._team(team))}
                self.tell({"event": "eleven", "team": int(team)}, cards, self._team(team))

    def _play(self, card: i64, face_down: bool) -> None:
        hand, seat = self.hand, self.player
        trick = hand.trick
        if self.telling and face_down:
            secret = {"card": NAMES[card]}
            self.tell({"event": "hide", "seat": int(seat)}, secret, self.seats_seen_by(seat))
        elif self.telling:
            entry = {"event": "play", "seat": int(seat), "card": NAMES[card]}
            if self.is_iron():
                entry["blind"] = list(hand.dealt).index(card) % 3 + 1
            self.tell(entry)
        hand.play(card, face_down)
        self.player = hand.turn
        if hand.trick > trick:
            if self.telling:
                self.tell({"event": "trick", "seat": views.taker(hand, trick)})
            if self.remarks:
                self.remarks = talk.after_trick(self.remarks)
        if hand.winner != UNDECIDED:
            self._score(hand.winner, "ties" if hand.winner == TIED else "tricks")

    def _raise(self) -> None:
        seat = self.player
        self.phase, self.player = ANSWERING, self.stake.ask(seat, self.hand.next_seat(seat))
        self._tell_stake("raise", seat, self.stake.level + 1)

    def _accept(self) -> None:
        self.stake.accept()
        self._tell_stake("accept", self.player, self.stake.level)
        self.phase, self.player = PLAYING, self.hand.turn

    def _surrender(self, seat: i64, how: str) -> None:
        self._tell_of(how, seat)
        self._score(1 - (seat & 1), how)

    def _tell_of(self, event: str, seat: i64) -> None:
        if self.telling:
            self.tell({"event": event, "seat": int(seat)})

    def _tell_stake(self, event: str, seat: i64, level: i64) -> None:
        if self.telling:
            self.tell({"event": event, "seat": int(seat), "stake": self.stakes[level]})

    def _score(self, team: i64, how: str) -> None:
        points = 0 if team == TIED else self.stakes[self.stake.level]
        first, second = self.score
        first, second = (first, second + points) if team == 1 else (first + points, second)
        self.score = (first, second)
        self.phase, self.player, self.scored = SCORED, CHANCE, (team, points, how)
        if self.telling:
            self.tell({"event": "score", **views.scored(self.scored), "score": [first, second]})
        if self.terms.is_single_hand:
            self.finish(NOBODY if team == TIED else team, "single_hand")
        elif max(first, second) >= GOAL:
            self.finish(team, "twelve" if min(first, second) else "lei_do_truco")

    def payoff(self, seat: i64) -> i64:
        if self.winner == NOBODY:
            return 0
        terms = self.terms
        gain = terms.points_for(self.winner, self.stake.level) if terms.is_single_hand else 1
        return gain if seat & 1 == self.winner else -gain

    def interject(self, seat: int, text: str) -> None:
        wording = " ".join(str(text).lower().split())
        remark = talk.read_remark(seat, wording)
        if remark is None and wording != talk.GIVE_UP:
            raise self.game.refuse(text, "unknown_act")
        if self.player == CHANCE:
            raise self.game.refuse(text, "not_dealt")
        if remark is None:
            self._surrender(seat, "give_up")
        elif code := self.why_silent(seat, remark.kind):
            raise self.game.refuse(text, code)
        else:
            self.remarks = (*self.remarks, remark)
            self.tell({"event": remark.kind, "seat": seat}, {"word": remark.word}, self._team(seat))

    def why_silent(self, seat: int, kind: str) -> str | None:
        if self.hand.seats == 2:
            return "no_partner"
        if kind == "signal" and self.is_iron():
            return "cards_unseen"
        made = len([remark for remark in self.remarks if remark.seat == seat])
        return "too_much_talk" if made >= talk.MOST_REMARKS else None

    def why_illegal(self, action: i64) -> str:
        if self.player == CHANCE:
            if action >= HIDE:
                return "not_dealt"
            return "out_of_order" if self.hand.stock & bit(action) else "not_in_stock"
        if action == RAISE:
            if self.stake.brink:
                return "no_raise_at_brink"
            if self.stake.asker != NOBODY and (self.stake.asker ^ self.player) & 1 == 0:
                return "asked_last"
            return "last_stake" if self.terms.raises == len(self.stakes) - 1 else "no_more_raises"
        if self.phase != PLAYING:
            return "must_answer"
        if action > RAISE:
            return "nothing_asked"
        if self.is_iron() != (action >= BLIND):
            return "cards_unseen" if self.is_iron() else "not_iron"
        if HIDE <= action < BLIND and not self.may_hide():
            return "hide_first_trick" if self.terms.may_hide else "no_hiding"
        return "not_held"

    def describe(self, seat: int | None) -> dict[str, Any]:
        brink = [team for team in (0, 1) if self.stake.brink >> i64(team) & 1]
        return {
            "phase": self.phase,
            "score": list(self.score),
            "stake": self.stakes[self.stake.level],
            "asked": self.stakes[self.stake.level + 1] if self.phase == ANSWERING else None,
            "asker": None if self.stake.asker == NOBODY else int(self.stake.asker),
            "brink": brink,
            "scored": None if self.scored is None else views.scored(self.scored),
            **views.cards(self.hand, 0 if seat is None else self.seats_seen_by(seat)),
            "blind": views.blind_numbers(self.hand) if self.is_iron() else None,
            **views.table_talk(self.remarks, self.hand.seats, seat),
        }

    def redeal(self, seat: int | None, seed: int) -> None:
        seen: i64 = 0 if seat is None else self.seats_seen_by(seat)
        for other in range(self.hand.seats):
            if not self.is_iron() and not seen & bit(other):
                self.hand.forget_order(other)
        self.hand.redeal(self.hand.known(seen), Rng(seed))
        self.remarks = talk.as_heard_by(self.remarks, None if seat is None else seat % 2)
        self.forget_others_secrets(seat)

    def copy_from(self, source: State) -> None:
        assert isinstance(source, TrucoState)
        self.hand.copy_from(source.hand)
        self.stake.copy_from(source.stake)
        self.score, self.phase = source.score, source.phase
        self.remarks, self.scored = source.remarks, source.scored
        self.copy_story(source)

    def dump_play(self) -> Any:
        stakes = (self.stake.level, self.stake.asker, self.stake.brink)
        return self.hand.dump(), self.score, self.phase, stakes, self.remarks, self.scored

    def restore_play(self, dumped: Any) -> None:
        hand, self.score, self.phase, stakes, self.remarks, self.scored = dumped
        self.hand.restore(hand)
        self.stake.level, self.stake.asker, self.stake.brink = stakes
        self.stake.is_asked = self.phase in (ANSWERING, ELEVEN)


def _add_cards(actions: Actions, cards: i64, offset: i64) -> None:
    while cards:
        actions.add(offset + lowest(cards))
        cards &= cards - 1
