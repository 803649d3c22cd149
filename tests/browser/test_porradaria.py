import pytest
from playwright.sync_api import expect

import ludoteca
from ludoteca.records import Record
from tests.games.porradaria.positions import DECK, cards

pytestmark = pytest.mark.once


def sit(player, seats=("me", "open")):
    """Vó Zefa holds her combo and is to play. The Saci has a fuga."""
    hands = cards("chinelo-voador piao cozinha 1 2 3"), cards("redemoinho bingo arraia 1 2 fuga")
    deal = [name for pair in zip(*hands, strict=True) for name in pair]
    actions = ["choose vo-zefa", "choose saci", *(f"draw {name}" for name in (*deal, "fuga"))]
    host = player.server.play_on(Record(ludoteca.load("porradaria"), actions=actions), seats)
    rival = host.join(nickname="Rival") if "open" in seats else None
    player.enter(host)
    return rival


def tile(player, action):
    return player.page.locator(f'#panels [data-action="{action}"]')


def tap(player, *names):
    """A button by its words, or a card by its action."""
    for name in names:
        number = player.settle()
        if name.islower():
            tile(player, name).click()
        else:
            player.press(name)
        player.settle(number)


@pytest.mark.server_only
def test_an_attack_is_built_and_counted_on_a_phone(visit):
    player = visit(phone=True)
    rival = sit(player)
    tap(player, "Attack Rival", "lay piao")
    expect(tile(player, "lay chinelo-voador")).to_be_disabled()
    tap(player, "Take back", "lay chinelo-voador")
    player.sees("Your attack still needs: a battlefield, a porrada.", "#detail")
    last = tile(player, "lay fuga").bounding_box()
    assert (last["y"] + last["height"] < 720, player.fits()) == (True, True)
    tap(player, "lay cozinha", "lay porrada-3")
    player.sees("Your attack: 18 points, with the combo", "#panels")
    tap(player, "Attack!")
    for action in ("fight", "lay redemoinho", "lay arraia", "lay porrada-2", "done"):
        rival.play(action)
    ledgers = player.page.locator("section.ledger")
    expect(ledgers.locator("h3")).to_have_text(["Defence: Rival", "Attack: You"])
    figures = ["4", "+3", "+2", "+2", "11", "4", "+3", "+2", "+3", "+6", "18"]
    expect(ledgers.locator(".figure")).to_have_text(figures)
    player.sees("You won the battle, 18 to 11.", "#panels")


def test_a_shared_phone_hides_the_attack_from_a_defender_who_flees(visit):
    player = visit(phone=True)
    sit(player, ["me", "me"])
    player.press("I am Player 1: show my cards")
    tap(player, "Attack Player 2", "lay piao", "lay cozinha", "lay porrada-3", "Attack!")
    player.sees("Pass the phone to Player 2", "#headline")
    expect(player.page.locator("#panels .cards")).to_have_count(0)
    player.press("I am Player 2: show my cards")
    player.sees("Bingo Hall", "#panels")
    assert "Spinning Top" not in player.page.locator("main").text_content()
    tap(player, "Flee")
    player.sees("Player 2 got away with a Fuga!", "#moves")


def test_at_a_table_of_ten_an_opponent_is_attacked_by_tapping_its_name(visit):
    game = ludoteca.load("porradaria", players=10)
    state, actions = game.new_state(), []
    own = ["chinelo-voador", "cozinha", "porrada-3"]
    while not state.view(0)["drawn"]:
        names = [state.action_name(action) for action in state.legal_actions()]
        is_own = own and state.player == ludoteca.CHANCE and len(actions) % 10 == 0
        actions.append(
            f"draw {own.pop()}" if is_own else names[-1 if state.player == ludoteca.CHANCE else 0]
        )
        state.play(actions[-1])
    player = visit(phone=True)
    player.enter(player.server.play_on(Record(game, actions=actions), ["me", *["easy"] * 9]))
    assert (len(player.marked("aim")), player.fits()) == (9, True)
    name = player.page.locator('.plate[data-seat="7"] .name').bounding_box()
    player.page.touchscreen.tap(name["x"] + 20, name["y"] + name["height"] / 2)
    player.sees("Defends", '.plate[data-seat="7"]')


@pytest.mark.server_only
def test_a_truce_is_offered_and_taken_in_set_phrases(visit):
    player = visit(locale="pt-BR")
    rival = sit(player)
    player.press("Falar")
    player.page.locator('[data-phrase="truce"]').click()
    player.sees("Trégua, Rival?", '.plate[data-seat="0"]')
    rival.post("say", phrase="truce_accepted", to=0)
    player.sees("trégua!", '.plate[data-seat="1"]')


def test_a_deck_is_uploaded_once_its_fault_is_mended(visit):
    player = visit(phone=True)
    player.page.goto("/games/porradaria")
    player.page.get_by_text("Change the rules").click()

    def upload(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        player.page.get_by_label("Use my own file").set_input_files(file)

    upload(DECK.replace("points = 3", "points = 100", 1))
    player.sees("weapon 'ana sword', field 'points': it must be at most 99", ".document")
    upload(DECK)
    player.sees("Plain", ".document .own")
    expect(player.page.locator(".document .alert")).to_be_hidden()
    player.press("Play")
    tap(player, "choose gil")
    player.sees("Your combo: gil sword + gil hill", "#panels")
