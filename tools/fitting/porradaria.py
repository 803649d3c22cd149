"""Porradaria's weights: where they start, and the matches that judge them."""

from __future__ import annotations

from functools import cache

import ludoteca
from ludoteca.games.porradaria.ai.estimates import Estimates
from ludoteca.games.porradaria.ai.habits import usual_plan
from ludoteca.games.porradaria.ai.weights import Weights
from ludoteca.games.porradaria.rules.table import CHOOSING, Table
from ludoteca.primitives.rng import Rng
from tools.fitting.climbing import Knob, Values

KNOBS = {
    "victory": Knob(600, 100, 0),
    "defeat": Knob(600, 100, 0),
    "knockout": Knob(300, 100, 0),
    "endless_hand": Knob(950, 150, 0),
    "cards_for_half_of_that": Knob(10, 2, 1),
    "foes_hand": Knob(1, 0.2, 0),
    "quality": Knob(30, 12, 0),
    "fuga_in_reserve": Knob(120, 50),
    "coringa_in_reserve": Knob(400, 80),
    "flight_per_card": Knob(0, 30),
    "waiting": Knob(-30, 40),
    "waiting_in_a_crowd": Knob(0, 50),
    "waiting_per_card": Knob(0, 5),
    "waiting_when_ahead": Knob(0, 30),
    "waiting_for_the_last_card": Knob(0, 80),
    "foes_fuga": Knob(0.3, 0.25, 0, 0.9),
    "coringa": Knob(3, 0.8),
    "fuga": Knob(1.5, 0.6),
    "special": Knob(1.5, 0.5),
    "half_of_combo": Knob(1, 0.5),
    "porrada": Knob(0, 0.4),
    "attack_lead": Knob(0.6, 0.35),
    "attack_lead_per_card": Knob(0, 0.2),
    "attack_lead_per_spare_card": Knob(0, 0.15),
    "attack_lead_per_missing_card": Knob(0, 0.4),
    "attack_blur": Knob(2.5, 0.6, 0.2),
    "defence_lead": Knob(0, 0.5),
    "defence_lead_per_card": Knob(0, 0.3),
    "defence_lead_when_forced": Knob(0.4, 0.6),
    "defence_blur": Knob(2.5, 0.6, 0.2),
    "combo_in_defence": Knob(0.8, 0.35, 0),
    "combo_in_attack": Knob(0.8, 0.35, 0),
}


@cache
def _games() -> list[ludoteca.Game]:
    """Mostly the usual duel, with enough of the other tables that the weights suit them too."""
    others: list[dict[str, int]] = [
        {"players": 4},
        {"players": 4, "teams": True},
        {"characters": 2},
        {"wins": 0},
    ]
    duels = [ludoteca.load("porradaria")] * 16
    return duels + [ludoteca.load("porradaria", None, **options) for options in others]


def _lead(game: ludoteca.Game, even: Weights, odd: Weights, seed: int) -> float:
    """Of the even seats over the odd ones. Habits read no secret, so they need no sample."""
    table, rng = game.start(), Rng(seed)
    assert isinstance(table, Table)
    table.telling = False
    while table.phase == CHOOSING:
        table.advance(table.pick(rng.roll()))
    feels = [Estimates(table, weights, True) for weights in (even, odd)]
    while (seat := table.player) != ludoteca.OVER:
        if seat == ludoteca.CHANCE:
            table.advance(table.pick(rng.roll()))
        else:
            for action in usual_plan(table, feels[seat % 2]).actions:
                table.advance(action)
    best = [max(map(table.payoff, range(first, game.seats, 2))) for first in (0, 1)]
    return (best[0] - best[1]) / 2


def contest(ours: Values, theirs: Values, seed: int) -> float:
    game, one, other = _games()[seed % len(_games())], Weights(**ours), Weights(**theirs)
    return (_lead(game, one, other, seed) - _lead(game, other, one, seed)) / 2
