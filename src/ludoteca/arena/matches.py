"""Plays one game of a tournament. Its result depends on the plan and the fixture alone."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import mean

from ludoteca.arena.entrants import entrant
from ludoteca.arena.openings import draw_opening
from ludoteca.arena.plan import Fixture, Plan
from ludoteca.bots import Bot, bot
from ludoteca.bots.external import ExternalBot, external_bot, is_external
from ludoteca.bots.forfeit import Forfeit
from ludoteca.core.outcome import Outcome
from ludoteca.core.state import CHANCE, OVER
from ludoteca.primitives.rng import Rng
from ludoteca.records import Record, write_record


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    score: float
    """The first player's: 1, a half or 0."""
    reason: str
    detail: str
    """What went wrong with a bot that forfeited."""
    actions: int
    record: str


class _Match:
    def __init__(self, plan: Plan, fixture: Fixture) -> None:
        self._plan, self._fixture = plan, fixture
        self._dice = Rng(plan.seed_for("dice", fixture.round // 2))
        self.state = plan.game.new_state()
        self.history: list[str] = []
        self.side = 0
        """The one that is being asked. Even seats are side 0."""

    def _play(self, action: int) -> None:
        self.history.append(self.state.action_name(action))
        self.state.play(action)

    def _player(self, side: int) -> Bot | ExternalBot:
        plan, self.side = self._plan, side
        written = plan.players[self._fixture.sides[side]]
        name, seconds, iterations = entrant(written, plan.seconds, plan.iterations)
        seed = plan.seed_for(*self._fixture, side)
        if is_external(name):
            return external_bot(name, seed, seconds, iterations, plan.patience, side)
        return bot(name, seed, seconds, iterations)

    def run(self) -> None:
        for action in draw_opening(self._plan.game, self._plan.opening, self._dice):
            self._play(action)
        players, state = [self._player(side) for side in (0, 1)], self.state
        while state.player != OVER:
            if state.player == CHANCE:
                self._play(state.pick(self._dice.roll()))
                continue
            self.side = state.player % 2
            player = players[self.side]
            if isinstance(player, Bot):
                self._play(player.choose(state))
            else:
                self._play(player.choose(state, self.history))


def play(plan: Plan, fixture: Fixture) -> Result:
    match, seats = _Match(plan, fixture), range(plan.game.seats)
    declared, detail = None, ""
    try:
        match.run()
    except Forfeit as failure:
        returns = [-1 if seat % 2 == match.side else 1 for seat in seats]
        declared = Outcome(returns, failure.reason)
        detail = f"{plan.label(fixture.sides[match.side])}: {failure.detail}"
    outcome = declared or match.state.outcome()
    assert outcome
    lead = (mean(outcome.returns[::2]) - mean(outcome.returns[1::2])) * (-1) ** fixture.round
    names = {f"Seat{seat}": plan.label(fixture.sides[seat % 2]) for seat in seats}
    tags = {"Event": "arena", "Round": str(fixture.round + 1), **names}
    comments = {len(match.history): detail} if detail else {}
    record = write_record(Record(plan.game, match.history, None, tags, comments, declared))
    score = 0.5 if lead == 0 else float(lead > 0)
    return Result(fixture, score, outcome.reason, detail, len(match.history), record)
