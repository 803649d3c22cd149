"""A deck with round numbers, and short ways to set a table with it."""

import ludoteca
from ludoteca.games.porradaria.rules.table import DECIDING

# Each character has strength 4. Its combo is its sword (3) with its hill (2); it also brings an axe
# (2) and a cave (1).
COMBOS = {
    "ana": 'effect = "add", points = 5',
    "bia": 'effect = "take", points = 6',
    "cid": 'effect = "cancel_combo"',
    "dan": 'effect = "double_weapons"',
    "eva": 'effect = "double_battlefields"',
    "fia": 'effect = "second_weapon"',
    "gil": 'effect = "second_battlefield"',
}
SPECIALS = {
    "plus": 'effect = "add"\npoints = 4',
    "minus": 'effect = "take"\npoints = 20',
    "cancel": 'effect = "cancel_combo"',
    "arms": 'effect = "double_weapons"',
    "lands": 'effect = "double_battlefields"',
    "twin": 'effect = "second_weapon"',
    "annex": 'effect = "second_battlefield"',
}
DECK = (
    'format = 1\nname = "Plain"\n'
    + "".join(
        f"""
[[character]]
name = "{name}"
strength = 4
weapons = [{{ name = "{name} sword", points = 3 }}, {{ name = "{name} axe", points = 2 }}]
battlefields = [{{ name = "{name} hill", points = 2 }}, {{ name = "{name} cave", points = 1 }}]
combo = {{ weapon = "{name} sword", battlefield = "{name} hill", {effect} }}
"""
        for name, effect in COMBOS.items()
    )
    + "".join(f'\n[[special]]\nname = "{name}"\n{effect}\n' for name, effect in SPECIALS.items())
)


def cards(words):
    """`1`, `2` and `3` are porradas."""
    return [f"porrada-{word}" if word.isdigit() else word for word in words.split()]


def chosen(who, **options):
    state = ludoteca.load("porradaria", deck=DECK, **options).new_state()
    return play(state, *(f"choose {name}" for name in who.split()))


def table(*hands, pile=("1 1 1 1 1 1",), who="ana bia cid dan eva fia gil", **options):
    """Seat 0 has drawn, and is to attack or pass."""
    needed = len(hands) * options.get("characters", 1)
    state = chosen(" ".join(who.split()[:needed]), players=len(hands), **options)

    def numbers(words):
        return sorted(state.deck.numbers[name] for name in cards(words))

    state.hands, state.pile = list(map(numbers, hands)), list(map(numbers, pile))
    state.ask(0, DECIDING)
    return state


def play(state, *actions):
    for action in actions:
        state.play(action)
    return state


def lay(state, words):
    return play(state, *(f"lay {name}" for name in cards(words)))


def attack(state, words, target=1):
    return play(lay(play(state, f"attack {target}"), words), "done")


def defend(state, words=""):
    """With no more cards than the attack, they are laid unasked."""
    return play(lay(play(state, "fight"), words), "done")


def battle(attacking, defending, *namings, **more):
    """Each side keeps a spare card, so that nobody is put out."""
    state = table(f"{attacking} fuga", f"{defending} fuga", **more)
    return play(defend(attack(state, attacking), defending), *namings)


def totals(state):
    count = state.view(None)["last_battle"]
    for side in (count["attack"], count["defence"]):
        assert sum(line["points"] for line in side["lines"]) == side["total"]
    return count["attack"]["total"], count["defence"]["total"]


def hand(state, seat):
    return state.view(seat)["hand"]


def seats(state, field):
    return [seat[field] for seat in state.view(None)["seats"]]


def pile(state):
    return [state.deck.names(batch) for batch in state.pile]
