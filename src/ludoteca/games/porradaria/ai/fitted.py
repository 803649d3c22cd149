"""Written by `python -m tools.fitting --contests 100000 --seed 1`. Do not edit."""

from typing import Final

from ludoteca.games.porradaria.ai.weights import Weights

FITTED: Final = Weights(
    victory=837.184,
    defeat=692.148,
    knockout=282.866,
    endless_hand=1009.582,
    cards_for_half_of_that=11.71,
    foes_hand=1.283,
    quality=31.069,
    fuga_in_reserve=178.082,
    coringa_in_reserve=675.01,
    flight_per_card=54.669,
    waiting=55.589,
    waiting_in_a_crowd=26.188,
    waiting_per_card=15.348,
    waiting_when_ahead=-0.208,
    waiting_for_the_last_card=299.656,
    foes_fuga=0.275,
    coringa=3.541,
    fuga=-0.003,
    special=1.106,
    half_of_combo=0.467,
    porrada=0.041,
    attack_lead=0.704,
    attack_lead_per_card=0.246,
    attack_lead_per_spare_card=-0.31,
    attack_lead_per_missing_card=-1.372,
    attack_blur=2.778,
    defence_lead=-0.287,
    defence_lead_per_card=-0.363,
    defence_lead_when_forced=1.686,
    defence_blur=0.68,
    combo_in_defence=0.135,
    combo_in_attack=0.773,
)
