"""Measures Truco's bots against each other and against fixed players, with the deals mirrored."""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable

import ludoteca
from ludoteca.bots.levels import Bot
from ludoteca.engine.heuristics import Cue
from ludoteca.games.truco.rules.cards import NAMES, RANKS
from tools.truco.opponents import STYLES, opponent

Player = Callable[[ludoteca.State], int | str]
FIXED = ("accepter", "raiser")


def fixed_player(raises: bool) -> Player:
    """Always plays its highest card and never runs."""

    def choose(state: ludoteca.State) -> str:
        legal = [state.action_name(action) for action in state.legal_actions()]
        for word in ("raise", "accept") if raises else ("accept",):
            if word in legal:
                return word
        order = [*RANKS, "X", *reversed(state.view(state.player)["manilhas"])]
        cards = [name for name in legal if name in NAMES]
        return max(cards, key=lambda c: order.index(c if c in order else c[0]), default=legal[0])

    return choose


def player(name: str, seed: int, iterations: int) -> Player | Bot:
    if name in FIXED:
        return fixed_player(name == "raiser")
    if name in STYLES:
        return opponent(name, seed)
    return ludoteca.bot(name, seed, iterations=iterations)


def signal(state: ludoteca.State, teams: list[Player | Bot]) -> None:
    """As at a table."""
    for seat in range(state.game.seats):
        bot = teams[seat % 2]
        if isinstance(bot, Bot) and (text := bot.interject(state, Cue(seat))):
            state.act(seat, text)


def share_won(game: ludoteca.Game, names: list[str], matches: int, iterations: int) -> float:
    """The first one's share. Each run of deals is played twice, with the teams swapped."""
    won = 0
    for number in range(matches):
        state, team = game.new_state(), number % 2
        players = [player(name, number, iterations) for name in names]
        teams = players[::-1] if team else players
        dealer = random.Random(number // 2)
        while state.player != ludoteca.OVER:
            if state.player == ludoteca.CHANCE:
                state.play(dealer.choice(state.legal_actions()))
                signal(state, teams)
            else:
                acting = teams[state.player % 2]
                state.play(acting.choose(state) if isinstance(acting, Bot) else acting(state))
        outcome = state.outcome()
        won += outcome is not None and outcome.returns[team] > 0
    return won / matches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", metavar="BOT:BOT", help="by default, hard:each style")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 6])
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--iterations", type=int, default=1000)
    parser.add_argument("--rules")
    asked = parser.parse_args()
    games = [ludoteca.load("truco", asked.rules, players=count) for count in asked.players]
    pairs = asked.pairs or [f"hard:{name}" for name in STYLES]
    for pair in pairs:
        shares = [share_won(g, pair.split(":"), asked.matches, asked.iterations) for g in games]
        print(f"{pair:24}", *(f"{share:6.1%}" for share in shares), flush=True)


if __name__ == "__main__":
    main()
