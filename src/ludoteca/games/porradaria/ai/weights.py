"""What each weight of the estimates means. `fitted.py` has their values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

TOKEN: Final = 200.0
"""What a token is worth. It sets the scale for every other worth."""


@final
@dataclass
class Weights:
    # What things are worth.
    victory: float
    defeat: float
    knockout: float
    """Of one foe among several."""
    endless_hand: float
    cards_for_half_of_that: float
    foes_hand: float
    """Against one's own, at 1."""
    quality: float
    """Of a card that is twice as good as the average one."""
    fuga_in_reserve: float
    coringa_in_reserve: float
    flight_per_card: float
    """For each card of the attack, which goes back to the foe's hand."""
    waiting: float
    waiting_in_a_crowd: float
    waiting_per_card: float
    """For each card in the hand."""
    waiting_when_ahead: float
    """For each token's worth of lead."""
    waiting_for_the_last_card: float
    """Whoever draws it must attack."""
    foes_fuga: float
    """The share of an attack's gain that is lost if the target holds a fuga."""

    # How good a card is to keep, in average cards.
    coringa: float
    fuga: float
    special: float
    half_of_combo: float
    porrada: float

    # Leads in a battle, in average cards.
    attack_lead: float
    attack_lead_per_card: float
    attack_lead_per_spare_card: float
    """For each card that the target need not play."""
    attack_lead_per_missing_card: float
    attack_blur: float
    """The lead that wins about six battles in seven."""
    defence_lead: float
    defence_lead_per_card: float
    defence_lead_when_forced: float
    """With the pile empty, the attack did not choose its moment."""
    defence_blur: float
    combo_in_defence: float
    combo_in_attack: float
    """How much to fear the foe's combo, where its odds by the unseen cards count for 1."""
