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
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, lowest
from ludoteca.primitives.rng import Rng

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

GOAL: Final[i64] = 12
LAST_STAKE: Final[i64] = 4

DEALING: Final = "dealing"
ELEVEN: Final = "eleven"
PLAYING: Final = "playing"
ANSWERING: Final = "answering"
SCORED: Final = "scored"


@final
class TrucoState(StoriedState):
    def __init__(self, game: Game, blank: Hand, stakes: list[int]) -> None:
        super().__init__(game)
        self.player = CHANCE
        self.stakes: Final = stakes
        self.hand = blank.copy()
        self.score = (0, 0)
        self.phase = DEALING
        self.level: i64 = 0
        """The place in `stakes` of what the hand is worth."""
        self.asker: i64 = NOBODY
        """The seat that asked last in this hand."""
        self.brink: i64 = 0
        """The set of the teams that began this hand one stake from winning."""
        self.remarks: tuple[talk.Remark, ...] = ()
        self.scored: tuple[int, int, str] | None = None
        """Once a hand is over: the team that took it, the points, and how."""

    def is_iron(self) -> bool:
        return self.brink == 3

    def may_raise(self, seat: i64) -> bool:
        if self.brink or (self.asker != NOBODY and (self.asker ^ seat) & 1 == 0):
            return False
        return self.level + (1 if self.phase == ANSWERING else 0) < LAST_STAKE

    def seats_seen_by(self, seat: i64) -> i64:
        """The set of the seats whose cards this one may look at."""
        if self.is_iron():
            return 0
        if self.brink == bit(seat & 1) and self.phase != DEALING:
            return self._team(seat)
        return bit(seat)

    def _team(self, seat: i64) -> i64:
        return i64(0b010101) << (seat & 1) & (bit(self.hand.seats) - 1)

    def list_actions(self, actions: Actions) -> None:
        hand = self.hand
        if self.player == CHANCE:
            _add_cards(actions, hand.deck if self.phase == SCORED else hand.stock, 0)
            return
        if self.phase != PLAYING:
            actions.add(ACCEPT)
            actions.add(FOLD)
        elif self.is_iron():
            for number in range(i64(3)):
                if hand.held & bit(hand.dealt[3 * self.player + number]):
                    actions.add(BLIND + number)
        else:
            _add_cards(actions, hand.holding(self.player), 0)
            if hand.trick:
                _add_cards(actions, hand.holding(self.player), HIDE)
        if self.may_raise(self.player):
            actions.add(RAISE)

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
        if self.phase == SCORED:
            self._start_hand()
        hand = self.hand
        if hand.stock == hand.deck:
            self.tell({"event": "hand", "first": int(hand.first), "score": list(self.score)})
        seat = hand.deal(card)
        if seat < 0:
            self.tell({"event": "vira", "card": NAMES[card]})
        else:
            seen_by = self.seats_seen_by(seat)
            self.tell({"event": "deal", "seat": int(seat)}, {"card": NAMES[card]}, seen_by)
        if hand.is_dealt():
            self._open_play()

    def _start_hand(self) -> None:
        self.hand = self.hand.blank(self.hand.next_seat(self.hand.first))
        self.phase, self.level, self.asker = DEALING, 0, NOBODY
        self.remarks, self.scored = (), None
        edge = GOAL - self.stakes[0]
        self.brink = (1 if self.score[0] == edge else 0) | (2 if self.score[1] == edge else 0)

    def _open_play(self) -> None:
        hand = self.hand
        self.phase, self.player = PLAYING, hand.first
        self.tell({"event": "lead", "seat": int(hand.first)})
        if self.is_iron():
            self.tell({"event": "iron"})
        elif self.brink:
            team = lowest(self.brink)
            self.phase = ELEVEN
            self.player = hand.first if hand.first & 1 == team else hand.next_seat(hand.first)
            cards = {"hands": views.hands(hand, self._team(team))}
            self.tell({"event": "eleven", "team": int(team)}, cards, self._team(team))

    def _play(self, card: i64, face_down: bool) -> None:
        hand, seat = self.hand, self.player
        trick = hand.trick
        if face_down:
            secret = {"card": NAMES[card]}
            self.tell({"event": "hide", "seat": int(seat)}, secret, self.seats_seen_by(seat))
        else:
            self.tell({"event": "play", "seat": int(seat), "card": NAMES[card]})
        hand.play(card, face_down)
        self.player = hand.turn
        if hand.trick > trick:
            self.tell({"event": "trick", "seat": views.taker(hand, trick)})
            if self.remarks:
                self.remarks = talk.after_trick(self.remarks)
        if hand.winner != UNDECIDED:
            self._score(hand.winner, "ties" if hand.winner == TIED else "tricks")

    def _raise(self) -> None:
        seat = self.player
        if self.phase == ANSWERING:
            self.level += 1
            self.player = self.asker
        else:
            self.player = self.hand.next_seat(seat)
        self.phase, self.asker = ANSWERING, seat
        self.tell({"event": "raise", "seat": int(seat), "stake": self.stakes[self.level + 1]})

    def _accept(self) -> None:
        self.level += 1
        self.tell({"event": "accept", "seat": int(self.player), "stake": self.stakes[self.level]})
        self.phase, self.player = PLAYING, self.hand.turn

    def _surrender(self, seat: i64, how: str) -> None:
        self.tell({"event": how, "seat": int(seat)})
        self._score(1 - (seat & 1), how)

    def _score(self, team: i64, how: str) -> None:
        points = 0 if team == TIED else self.stakes[self.level]
        first, second = self.score
        self.score = (first, second + points) if team == 1 else (first + points, second)
        self.phase, self.player, self.scored = SCORED, CHANCE, (team, points, how)
        self.tell({"event": "score", **views.scored(self.scored), "score": list(self.score)})
        if max(self.score) >= GOAL:
            self.finish(team, "twelve" if min(self.score) else "lei_do_truco")

    def payoff(self, seat: i64) -> i64:
        return 1 if seat & 1 == self.winner else -1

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
            return "not_in_stock" if action < HIDE else "not_dealt"
        if action == RAISE:
            if self.brink:
                return "no_raise_at_brink"
            return "asked_last" if (self.asker ^ self.player) & 1 == 0 else "last_stake"
        if self.phase != PLAYING:
            return "must_answer"
        if action > RAISE:
            return "nothing_asked"
        if self.is_iron() != (action >= BLIND):
            return "cards_unseen" if self.is_iron() else "not_iron"
        return "hide_first_trick" if HIDE <= action < BLIND and not self.hand.trick else "not_held"

    def describe(self, seat: int | None) -> dict[str, Any]:
        brink = [team for team in (0, 1) if self.brink >> i64(team) & 1]
        return {
            "phase": self.phase,
            "score": list(self.score),
            "stake": self.stakes[self.level],
            "asked": self.stakes[self.level + 1] if self.phase == ANSWERING else None,
            "asker": None if self.asker == NOBODY else int(self.asker),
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
        self.score, self.phase, self.level = source.score, source.phase, source.level
        self.asker, self.brink = source.asker, source.brink
        self.remarks, self.scored = source.remarks, source.scored
        self.copy_story(source)

    def dump_play(self) -> Any:
        stakes = (self.level, self.asker, self.brink)
        return self.hand.dump(), self.score, self.phase, stakes, self.remarks, self.scored

    def restore_play(self, dumped: Any) -> None:
        hand, self.score, self.phase, stakes, self.remarks, self.scored = dumped
        self.hand.restore(hand)
        self.level, self.asker, self.brink = stakes


def _add_cards(actions: Actions, cards: i64, offset: i64) -> None:
    while cards:
        actions.add(offset + lowest(cards))
        cards &= cards - 1
