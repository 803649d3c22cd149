"""The external bots that a server's tables may seat. No request can name any other."""

from __future__ import annotations

import re
from itertools import count
from typing import NamedTuple

from ludoteca.bots.external import USUAL_PATIENCE, cannot_load, check_external, is_external, is_uci
from ludoteca.bots.forfeit import Forfeit
from ludoteca.bots.uci.client import UciEngine
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.text import Text, quoted, verbatim
from ludoteca.games import game_ids, load

_LONGEST_LABEL = 30


class Invited(NamedTuple):
    name: str
    """As it was typed. It may hold a command, and never leaves the server."""
    label: Text
    games: frozenset[str] | None = None

    def plays(self, game: Game) -> bool:
        return self.games is None or game.id in self.games


EXTERNAL_BOTS: dict[str, Invited] = {}
"""By the name that tables store, and that pages and routes use."""


def _games_of(engine: UciEngine) -> frozenset[str]:
    """Those that it names as variants, or else those in which its first move is legal."""
    boards = [game for game in map(load, game_ids()) if game.is_board_game]
    variants = (line.split() for line in engine.introduction if "name UCI_Variant " in line)
    if named := frozenset(next(variants, ())) & {game.id for game in boards}:
        return named
    first = engine.best_move(boards[0], None, (), (0.01, None), USUAL_PATIENCE)
    starts = (game.new_state() for game in boards)
    return frozenset(s.game.id for s in starts if first in map(s.action_name, s.legal_actions()))


def _invite_engine(name: str) -> None:
    try:
        engine = UciEngine(name.removeprefix("uci:"))
        games = _games_of(engine)
        engine.close()
        if not games:
            raise Forfeit("illegal", "its first move fits none of the games")
    except Forfeit as failure:
        raise cannot_load(name, failure) from None
    first = " ".join(re.findall(r"[\w.+-]+", engine.name))[:_LONGEST_LABEL] or "UCI"
    labels = (first if number == 1 else f"{first} ({number})" for number in count(1))
    label = next(each for each in labels if f"engine:{each}" not in EXTERNAL_BOTS)
    EXTERNAL_BOTS[f"engine:{label}"] = Invited(name, verbatim(label), games)


def invite(name: str) -> None:
    if not is_external(name):
        words = Text("Name a bot as module:name or uci:COMMAND, not {name}.", name=quoted(name))
        raise LudotecaError("bad_bot", words)
    if is_uci(name):
        _invite_engine(name)
    else:
        check_external(name)
        EXTERNAL_BOTS[name] = Invited(name, verbatim(name.rpartition(":")[2]))
