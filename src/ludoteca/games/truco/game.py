"""Truco's facts and options."""

from __future__ import annotations

import re
from pkgutil import resolve_name
from typing import Any, ClassVar

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.options import Choice, Flag, Number, Preset
from ludoteca.core.parts import Dealt, Learned, Notation, TablePlay
from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.common.loading import lazy
from ludoteca.games.truco import words
from ludoteca.games.truco.ai.solved.hands import Hands
from ludoteca.games.truco.ai.strategy import TrucoStrategy
from ludoteca.games.truco.rules.cards import strongest_cards
from ludoteca.games.truco.rules.hand import Hand
from ludoteca.games.truco.rules.state import ACTION_NAMES, ANSWERING, ELEVEN, TrucoState
from ludoteca.games.truco.rules.terms import Terms

_PLAIN = str.maketrans({"♦": "d", "♠": "s", "♥": "h", "♣": "c", "\ufe0f": "", "\ufe0e": ""})


class Truco(Game, Notation, TablePlay, Dealt, Learned):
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
    study_options = (
        Flag("single_hand", False, Text("One hand, played for its points")),
        Number("score_0", 0, Text("The even seats' points at the start"), 0, 11),
        Number("score_1", 0, Text("The odd seats' points at the start"), 0, 11),
        Number("cards", 42, Text("Keep at most this many cards, the strongest"), 6, 42),
        Number("raises", 4, Text("The most asks in a hand"), 0, 4),
        Flag("hiding", True, Text("Cards may be hidden")),
    )
    presets: ClassVar = {"mineiro": Preset(Text("Mineiro"), {"mineiro": True})}
    usual_rules = Text("Paulista")
    synonyms: ClassVar = {
        **dict.fromkeys(("truco", "seis", "nove", "dez", "doze", "meio-pau", "queda"), "raise"),
        **dict.fromkeys(("aceito", "aceita", "aceitar", "cai", "desce"), "accept"),
        **dict.fromkeys(("corro", "corre", "correr", "run"), "fold"),
    }
    options_of_no_account = ("three_and_half",)
    act_words = ("signal", "call", "give")
    phrases = words.PHRASES
    rulebook = words.RULEBOOK

    def prepare(self) -> None:
        options = {option.name: option.default for option in self.study_options} | self.options
        mineiro = bool(options["mineiro"])
        self.seats = int(options["players"])
        self.stakes = [2, 4, 6, 10, 12] if mineiro else [1, 3, 6, 9, 12]
        self.deck_size = 42 if options["three_and_half"] else 40
        self.cards_in_a_deal = 3 * self.seats + (not mineiro)
        score = int(options["score_0"]), int(options["score_1"])
        if any(points % self.stakes[0] for points in score):
            raise LudotecaError("bad_option", Text("In Mineiro, a score is an even number."))
        if int(options["cards"]) < self.cards_in_a_deal:
            text = Text("The option cards must be at least {count}.", count=self.cards_in_a_deal)
            raise LudotecaError("bad_option", text)
        deck = strongest_cards(self.deck_size, int(options["cards"]), mineiro)
        self.blank = Hand(self.seats, deck, mineiro)
        is_single_hand, may_hide = bool(options["single_hand"]), bool(options["hiding"])
        self.terms = Terms(self.stakes, int(options["raises"]), score, is_single_hand, may_hide)

    def start(self) -> TrucoState:
        return TrucoState(self, self.blank, self.terms)

    def strategy(self) -> TrucoStrategy:
        return TrucoStrategy()

    def subgames(self) -> Hands:
        return Hands(self.blank, self.terms)

    def reviewer(self) -> Any:
        if self.terms.is_single_hand:
            return None
        return resolve_name("ludoteca.games.truco.review:review")

    def similar_rules(self) -> Truco:
        return Truco(players=self.seats, mineiro=self.options["mineiro"])

    def team_of(self, seat: int) -> int:
        return seat % 2

    def is_team_decision(self, state: State) -> bool:
        return isinstance(state, TrucoState) and state.phase in (ANSWERING, ELEVEN)

    def tidy(self, typed: str) -> str:
        return re.sub(r"(?i)\besconder?\b", "hide", typed.translate(_PLAIN))

    observer = lazy("truco.observation:TrucoObserver")
    handbook = lazy("truco.handbook:write")
    picture = lazy("truco.view.picture:TrucoPicture")
