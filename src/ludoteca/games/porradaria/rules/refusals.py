"""Names the rule that forbids an action, from what the seat to act knows."""

from __future__ import annotations

from typing import Final

from ludoteca.games.porradaria.rules import table as phases
from ludoteca.games.porradaria.rules import terms as verbs
from ludoteca.games.porradaria.rules.attacks import LONGEST_ATTACK, Makeup
from ludoteca.games.porradaria.rules.cards import BATTLEFIELD, WEAPON
from ludoteca.games.porradaria.rules.table import Table

_EXPECTED: Final[dict[int, tuple[list[int], str]]] = {
    phases.CHOOSING: ([verbs.CHOOSE], "choose_first"),
    phases.DEALING: ([verbs.DRAW], "draw_first"),
    phases.DRAWING: ([verbs.DRAW], "draw_first"),
    phases.DECIDING: ([verbs.PASS, verbs.ATTACK], "attack_or_pass"),
    phases.PICKING: ([verbs.AS], "name_character"),
    phases.ATTACKING: ([verbs.LAY, verbs.DONE], "lay_cards"),
    phases.ANSWERING: ([verbs.FLEE, verbs.FIGHT], "flee_or_fight"),
    phases.DEFENDING: ([verbs.LAY, verbs.DONE], "lay_cards"),
    phases.TURNING_UP: ([verbs.DRAW], "draw_first"),
    phases.NAMING: ([verbs.NAME], "name_coringa"),
    phases.DISCARDING: ([verbs.DISCARD], "discard_first"),
}
_ONLY_CAUSE: Final[dict[int, str]] = {
    verbs.CHOOSE: "character_taken",
    verbs.DRAW: "not_on_top",
    verbs.PASS: "must_attack",
    verbs.AS: "not_your_character",
    verbs.FLEE: "not_in_hand",
    verbs.NAME: "spoils_attack",
    verbs.DISCARD: "not_played",
}


def refusal(table: Table, action: int) -> str:
    verb, what = table.terms.verbs[action], table.terms.object_of(action)
    expected, out_of_place = _EXPECTED[table.phase]
    if verb not in expected:
        return out_of_place
    if verb == verbs.ATTACK:
        return _of_target(table, what)
    if verb == verbs.LAY:
        return _of_card(table, what)
    if verb == verbs.DONE:
        return "attack_incomplete" if table.phase == phases.ATTACKING else "defence_incomplete"
    return _ONLY_CAUSE[verb]


def _of_target(table: Table, target: int) -> str:
    if table.are_partners(table.turn, target):
        return "own_side"
    if not table.is_in(target):
        return "already_out"
    return "already_attacked" if table.attacked[target] else "no_attack"


def _of_card(table: Table, card: int) -> str:
    if card not in table.hands[table.player]:
        return "not_in_hand"
    if table.phase == phases.DEFENDING:
        return "defence_full"
    laid = Makeup(table.deck, table.fighter(table.attack), table.attack.cards)
    kind = table.deck.cards[card].kind
    if laid.size == LONGEST_ATTACK:
        return "attack_full"
    if kind == WEAPON and laid.weapons:
        return "one_weapon"
    if kind == BATTLEFIELD and laid.battlefields:
        return "one_battlefield"
    return "no_room"
