import random
import re

import pytest
from playwright.sync_api import expect

import ludoteca
from tests.games.four_hours.fields import scenario
from tests.support.rules import BOARD_IDS, GAME_IDS, at, legal

SHORT = {
    "truco": {},
    "four-hours": {"scenario": scenario("A0402 B0303 W0404", rounds=2)},
    "porradaria": {"wins": 2},
    **{game: {"players": 3, "rounds": 3} for game in ("crepe", "civis", "barbudi")},
}


def play_as_a_newcomer_on_a_phone(visit, game):
    player = visit(phone=True)
    page = player.page
    page.goto("/")
    page.locator(f'[data-game="{game}"]').click()
    page.get_by_label("Easy").check()
    assert player.fits()
    player.press("Play")

    choice = random.Random(1).choice
    while True:
        expect(page.locator("#headline")).to_have_text(
            re.compile("Your turn|You won|You lost|Draw")
        )
        player.settle()
        state = at(game, actions=" ".join(player.moves()))
        if state.player == ludoteca.OVER:
            break
        player.play(choice(sorted(legal(state))))

    outcome = state.outcome()
    player.sees({1: "You won!", 0: "Draw", -1: "You lost"}[outcome.returns[0]], "#headline")
    player.sees(str(state.game.rulebook.ending(outcome.reason)), "#detail")
    piles = state.game.picture().scene(state, ()).piles
    for shape in {pile.shape for pile in piles}:
        spots = [pile.at for pile in piles if pile.shape == shape for _ in range(pile.count)]
        assert player.marked(shape) == sorted(spots)
    assert player.fits()


def finish_the_gesture(player):
    """A piece that was picked up needs a target, and a doubt an answer."""
    if player.page.locator("#doubt-dialog[open]").count():
        player.page.locator("#confirm-doubt").click()
    elif player.marked("selected") and (targets := player.marked("target")):
        player.spot(targets[0]).dispatch_event("click")


def touch_what_the_page_offers(visit, game):
    player, choice = visit(phone=True), random.Random(1).choice
    options = SHORT[game]
    seats = ["me", *["easy"] * (ludoteca.load(game, **options).seats - 1)]
    table = player.sit(game, seats, options=options, pace=0)
    offered = player.page.locator(".spot.live, #choices [data-action], .tile[data-action]:enabled")
    while not (now := table.my_turn())["outcome"]:
        player.settle(now["number"] - 1)
        offered.nth(choice(range(offered.count() or 1))).dispatch_event("click")
        finish_the_gesture(player)
        player.settle(now["number"])
    [record] = ludoteca.read_records(table.record().text)
    returns = record.outcome().returns
    verdict = "You won!" if returns[0] == max(returns) else "You lost"
    if record.game.has_betting and returns[0] < max(returns):
        verdict = ("2nd", "3rd")[sum(other > returns[0] for other in returns) - 1] + " place"
    player.sees(verdict if any(returns) else "Draw", "#headline")
    player.sees(str(record.game.rulebook.ending(record.outcome().reason)), "#detail")
    assert player.fits()


def play_to_the_end(visit, game):
    (play_as_a_newcomer_on_a_phone if game in BOARD_IDS else touch_what_the_page_offers)(
        visit, game
    )


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_game_is_played_against_the_computer_to_the_end(visit, game):
    play_to_the_end(visit, game)
