"""Truco's bots. They weigh their chance in the hand against the score, and read the opponents."""

from __future__ import annotations

from typing import Final, NamedTuple, final

from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Cue, Strategy
from ludoteca.games.truco import talk
from ludoteca.games.truco.ai.evaluation import (
    SIGNAL_STRENGTHS,
    Guesser,
    is_last,
    is_partner_ahead,
    match_chance,
    play_out,
    strongest,
    weakest_from,
)
from ludoteca.games.truco.ai.habits import Habits, read_habits
from ludoteca.games.truco.rules.cards import NO_CARD, THREE
from ludoteca.games.truco.rules.hand import TIED, UNDECIDED
from ludoteca.games.truco.rules.state import (
    ACCEPT,
    ELEVEN,
    FOLD,
    HIDE,
    PLAYING,
    RAISE,
    TrucoState,
)
from ludoteca.games.truco.rules.terms import GOAL
from ludoteca.primitives.bits import bit, members
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng


class _Skill(NamedTuple):
    deals: int
    """How many guesses at the unseen cards it plays out."""
    lapses: int
    """How many cards in 100 it picks without thinking, of those that a partner would not mind."""
    reads_habits: bool


_SKILLS: Final = {
    "easy": _Skill(deals=5, lapses=50, reads_habits=False),
    "medium": _Skill(deals=30, lapses=10, reads_habits=False),
    "hard": _Skill(deals=1000, lapses=0, reads_habits=True),
}
_SURE_ENOUGH: Final = [0.72, 0.62, 0.52]
"""The chance to ask with, in each trick. Early on, waiting to see more is worth something."""
_BLUFFS: Final = 0.3
"""Times the share of asks that the opponents run from: how often a weak hand asks."""
_WORTH_A_BETTER_CARD: Final = 0.01


@final
class _Player:
    def __init__(self, guess: TrucoState, seat: i64, level: str, rng: Rng, budget: Budget):
        self._state: Final = guess
        self._hand: Final = guess.hand
        self._seat: Final = seat
        self._team: Final[i64] = seat & 1
        self._skill: Final = _SKILLS[level]
        self._rng: Final = rng
        self._budget: Final = budget
        self._unseen: Final[i64] = guess.hand.deck & ~guess.hand.known(guess.seats_seen_by(seat))
        self._habits: Final = (
            read_habits(guess.story_from(0, None), 1 - int(self._team))
            if self._skill.reads_habits
            else Habits()
        )

    def play(self) -> i64:
        cards = self._candidates()
        chances = self._chances(cards)
        best = 0
        for index in range(1, len(cards)):
            if chances[index] > chances[best] + _WORTH_A_BETTER_CARD:
                best = index
        if self._wants_to_ask(chances[best]):
            return RAISE
        if self._rng.below(100) < self._skill.lapses:
            best = self._rng.below(len(cards))
        card: i64 = cards[best]
        is_lost = self._state.may_hide() and self._hand.strength[card] < self._hand.best
        return HIDE + card if is_lost and self._rng.below(2) else card

    def answer(self) -> i64:
        state = self._state
        [chance] = self._chances([NO_CARD])
        if state.phase != ELEVEN:
            chance = self._habits.after_their_ask(chance)
        level = state.stake.level + 1
        if state.stake.may_raise(state.player) and self._gains_by_asking(chance, level, 0.68):
            return RAISE
        return ACCEPT if self._worth(chance, level) >= self._worth(0.0, state.stake.level) else FOLD

    def partners_calls(self) -> list[str | None]:
        partners = range(int(self._team), int(self._hand.seats), 2)
        return [talk.call_of(self._state.remarks, s) for s in partners if s != int(self._seat)]

    def _candidates(self) -> list[int]:
        """The cards that a good partner might play, the weakest first."""
        hand = self._hand
        holding = hand.holding(self._seat)
        weakest, best = weakest_from(hand, holding, 0), strongest(hand, holding)
        cards = members(holding)
        cards.sort(key=lambda card: int(hand.strength[card]))
        for card in cards:
            if self._wins_the_hand(card):
                return [card]
        calls = self.partners_calls()
        is_safe = is_last(hand) or hand.best >= THREE
        if is_partner_ahead(hand) and (is_safe or hand.strength[best] <= hand.best):
            return [weakest]
        if "mine" in calls and self._has_partner_to_come():
            return [weakest]
        return [best] if "yours" in calls and hand.strength[best] > hand.best else cards

    def _has_partner_to_come(self) -> bool:
        after = self._hand.next_seat(self._seat)
        return after != self._hand.leader and self._hand.next_seat(after) != self._hand.leader

    def _wins_the_hand(self, card: i64) -> bool:
        """In this trick, even if the opponents have the best card that is still unseen."""
        trial = self._hand.copy()
        trial.play(card, False)
        threat = strongest(trial, self._unseen & ~bit(card))
        while trial.trick == self._hand.trick:
            trial.play(threat, trial.turn & 1 == self._team)
        return trial.winner == self._team

    def _chances(self, cards: list[int]) -> list[float]:
        """The team's chance of the hand after each card, all on the same guesses."""
        guesser, trial = Guesser(self._state, self._seat, self._rng), self._hand.copy()
        totals = [0.0] * len(cards)
        deals = 0
        while deals == 0 or (deals < self._skill.deals and self._budget.spend()):
            deals += 1
            dealt = guesser.deal()
            for index, card in enumerate(cards):
                trial.copy_from(dealt)
                if card != int(NO_CARD):
                    trial.play(card, False)
                totals[index] += play_out(trial, self._team)
        return [total / deals for total in totals]

    def _wants_to_ask(self, chance: float) -> bool:
        state = self._state
        if not state.stake.may_raise(self._seat) or self._is_enough(self._team, state.stake.level):
            return False
        if "raise" in self.partners_calls() or self._is_enough(1 - self._team, state.stake.level):
            return True
        if self._gains_by_asking(chance, state.stake.level, self._sure_enough()):
            return True
        bluffs = self._rng.below(1000) < i64(int(1000 * _BLUFFS * self._habits.runs()))
        return bluffs and chance < 0.4 and self._hand.trick > 0 and self._could_pretend()

    def _sure_enough(self) -> float:
        """A trick that ends the hand, won or lost, is as late as the third."""
        hand = self._hand
        is_behind = hand.trick == 1 and (hand.takers[0] == TIED or hand.takers[0] & 1 != self._team)
        return _SURE_ENOUGH[2 if is_behind and not self._has_partner_to_come() else hand.trick]

    def _could_pretend(self) -> bool:
        """Whether the best card that the opponents have not seen would keep the hand alive."""
        trial = self._hand.copy()
        trial.play(strongest(trial, self._unseen | trial.holding(self._seat)), False)
        if trial.trick == self._hand.trick:
            return trial.best_seat == self._seat
        return trial.winner in (UNDECIDED, self._team)

    def _gains_by_asking(self, chance: float, level: i64, sure_enough: float) -> bool:
        if self._is_enough(self._team, level):
            return False
        if self._is_enough(1 - self._team, level):
            return chance >= 0.35
        return chance >= sure_enough and self._worth(chance, level + 1) > self._worth(chance, level)

    def _is_enough(self, team: i64, level: i64) -> bool:
        """Whether a stake already gives this team the match."""
        return self._score(team) + self._state.stakes[level] >= int(GOAL)

    def _score(self, team: i64) -> int:
        return self._state.score[1] if team else self._state.score[0]

    def _worth(self, chance: float, level: i64) -> float:
        """The chance of the match, with the hand at a stake."""
        stakes = self._state.stakes
        ours, theirs = self._score(self._team), self._score(1 - self._team)
        winning = match_chance(ours + stakes[level], theirs, stakes[0], stakes[1])
        losing = match_chance(ours, theirs + stakes[level], stakes[0], stakes[1])
        return chance * winning + (1.0 - chance) * losing


@final
class TrucoStrategy(Strategy):
    def choose(self, guess: State, seat: int, level: str, rng: Rng, budget: Budget) -> int:
        assert isinstance(guess, TrucoState)
        if guess.is_iron():
            return guess.pick(rng.roll())
        player = _Player(guess, seat, level, rng, budget)
        return player.play() if guess.phase == PLAYING else player.answer()

    def may_interject(self, state: State, cue: Cue) -> bool:
        """It signals once in every hand, good or bad, so that signalling gives nothing away."""
        assert isinstance(state, TrucoState)
        seat = cue.seat
        if state.player < 0 or state.why_silent(seat, "signal"):
            return False
        if state.stake.brink == 0 and not talk.signals_of(state.remarks, seat):
            return True
        return cue.advising and talk.call_of(state.remarks, seat) is None

    def interject(self, guess: State, cue: Cue, level: str, rng: Rng, budget: Budget) -> str | None:
        assert isinstance(guess, TrucoState)
        seat = cue.seat
        if guess.stake.brink or talk.signals_of(guess.remarks, seat):
            answer = _Player(guess, seat, level, rng, budget).answer()
            return "call " + ("raise" if answer == RAISE else "run" if answer == FOLD else "accept")
        hand = guess.hand
        holding = hand.holding(seat)
        best = hand.strength[strongest(hand, holding)] if holding else 0
        fitting = [word for word, strength in SIGNAL_STRENGTHS.items() if strength <= int(best)]
        return f"signal {fitting[0] if fitting else 'nothing'}"
