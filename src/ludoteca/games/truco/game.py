"""Truco's facts and options."""

from __future__ import annotations

import re
from typing import ClassVar

from ludoteca.core.game import Game
from ludoteca.core.options import Choice, Flag, Preset
from ludoteca.core.parts import Dealt, Notation, TablePlay
from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.common.loading import lazy
from ludoteca.games.truco import words
from ludoteca.games.truco.ai.strategy import TrucoStrategy
from ludoteca.games.truco.rules.hand import Hand
from ludoteca.games.truco.rules.state import ACTION_NAMES, ANSWERING, ELEVEN, TrucoState

_PLAIN = str.maketrans({"♦": "d", "♠": "s", "♥": "h", "♣": "c", "\ufe0f": "", "\ufe0e": ""})


class Truco(Game, Notation, TablePlay, Dealt):
    id = "truco"
    aliases = ("Truco Paulista",)
    has_chance = True
    has_secrets = True
    action_names = ACTION_NAMES
    declared_options = (
        Choice(
            "players",
            4,
            Text("Players"),
            {2: Text("2, mano a mano"), 4: Text("4, in pairs"), 6: Text("6, in threes")},
        ),
        Flag("three_and_half", False, Text("42 cards: two jokers, the three-and-a-halves")),
        Flag("mineiro", False, Text("Mineiro: fixed manilhas, and stakes from 2")),
    )
    presets: ClassVar = {"mineiro": Preset(Text("Mineiro"), {"mineiro": True})}
    usual_rules = Text("Paulista")
    synonyms: ClassVar = {
        **dict.fromkeys(("truco", "seis", "nove", "dez", "doze", "meio-pau", "queda"), "raise"),
        **dict.fromkeys(("aceito", "aceita", "aceitar", "cai", "desce"), "accept"),
        **dict.fromkeys(("corro", "corre", "correr", "run"), "fold"),
    }
    act_words = ("signal", "call", "give")
    phrases = words.PHRASES
    rulebook = words.RULEBOOK

    def prepare(self) -> None:
        options = self.options
        self.seats = int(options["players"])
        self.stakes = [2, 4, 6, 10, 12] if options["mineiro"] else [1, 3, 6, 9, 12]
        self.deck_size = 42 if options["three_and_half"] else 40
        self.cards_in_a_deal = 3 * self.seats + (not options["mineiro"])
        self._blank = Hand(self.seats, (1 << self.deck_size) - 1, bool(options["mineiro"]))

    def start(self) -> TrucoState:
        return TrucoState(self, self._blank, self.stakes)

    def strategy(self) -> TrucoStrategy:
        return TrucoStrategy()

    def team_of(self, seat: int) -> int:
        return seat % 2

    def is_team_decision(self, state: State) -> bool:
        return isinstance(state, TrucoState) and state.phase in (ANSWERING, ELEVEN)

    def tidy(self, typed: str) -> str:
        return re.sub(r"(?i)\besconder?\b", "hide", typed.translate(_PLAIN))

    observer = lazy("truco.observation:TrucoObserver")
    handbook = lazy("truco.handbook:write")
    picture = lazy("truco.view.picture:TrucoPicture")
