"""One game in the terminal."""

from __future__ import annotations

import re
import sys
import textwrap

from ludoteca.bots import Bot, teamplay
from ludoteca.cli.console import say, translator, words
from ludoteca.core.errors import Conflict, LudotecaError
from ludoteca.core.outcome import Outcome
from ludoteca.core.parts import betting_of
from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.core.text import Text
from ludoteca.presentation.parts import Narrator, narrator_of, surroundings_of
from ludoteca.presentation.picture import Picture
from ludoteca.records.matching import abridged, legal_names
from ludoteca.records.typed import typed_act, typed_actions
from ludoteca.session import commands, offers
from ludoteca.session.table import Table

_HELP = Text("Type a move, or: moves, hint, undo, resign, quit.")
_PORTUGUESE = {
    "jogadas": "moves",
    "dica": "hint",
    "desfazer": "undo",
    "desistir": "resign",
    "sair": "quit",
    "ajuda": "help",
}
_WIPE = "\033[2J\033[3J\033[H"


class Terminal:
    """Hosts one table: it keeps the events in memory, and its bot thinks in this process."""

    def __init__(self, table: Table, opponent: Bot | None, adviser: Bot) -> None:
        self._table = table
        self._game = table.game
        self._people = table.people()
        self._opponent = opponent
        self._adviser = adviser
        self._stopped = False
        self._at_keyboard = self._people[0] if len(self._people) == 1 else None
        self._told: dict[int | None, int] = {}
        """How much of the journal each has been told."""

    @property
    def _state(self) -> State:
        return self._table.state

    def run(self) -> None:
        say(self._game.rulebook.notation or "")
        say(_HELP)
        while self._table.player != OVER and not self._stopped:
            if not self._bots_act() and self._take_keyboard():
                self._show()
                while not self._obey(self._ask()):
                    pass
        if not self._stopped:
            self._show()

    def _bots_act(self) -> bool:
        table = self._table
        if self._opponent is None:
            return False
        for cue, _ in table.speakers():
            if text := self._opponent.interject(self._state, cue):
                table.apply(*commands.acted(table, [(cue.seat, text)]))
                return True
        if not table.bot_to_act():
            return False
        if self._people_act_first():
            return True
        name = self._state.action_name(self._opponent.choose(self._state))
        if not isinstance(table.picture, Narrator) and not self._game.has_secrets:
            say(Text("{side}: {action}", side=self._name_asked(), action=name))
        table.apply(*commands.played(table, [name]))
        self._narrate()
        return True

    def _people_act_first(self) -> bool:
        """Before a bot throws, a person may bet or sit down again."""
        [seat], state = self._people, self._state
        betting = betting_of(self._game)
        is_away = betting.is_chair_empty(state, seat)
        may_bet = betting.awaits_bets(state) and surroundings_of(self._picture()).slip(state)
        if not is_away and not may_bet:
            return False
        self._narrate()
        if is_away:
            say(Text("Press Enter to go on, or type sit."))
        else:
            say(Text("Press Enter for {who} to throw, or bet first.", who=self._name_asked()))
        while (typed := self._ask()) not in ("", betting.throw_action):
            if self._obey(typed):
                return True
        return False

    def _name_asked(self) -> Text:
        return self._picture().name(self._table.player)

    def _own_seat(self) -> int:
        return self._at_keyboard or 0

    def _take_keyboard(self) -> bool:
        """Between people with secrets, the screen is wiped until the next one is there."""
        seat, last = self._table.player, self._at_keyboard
        self._at_keyboard = last if seat == CHANCE else seat
        if self._game.has_secrets and seat != last:
            print(_WIPE if sys.stdout.isatty() else "", end="")
            say(
                Text(
                    "Pass the keyboard to {side}, and press Enter.", side=self._picture().name(seat)
                )
            )
            self._stopped = self._ask() in ("quit", "sair")
        return not self._stopped

    def _picture(self) -> Picture:
        picture, seat = self._table.picture, self._at_keyboard
        names = [picture.name(other) for other in range(self._game.seats)]
        if picture.has_plates and len(self._people) == 1:
            names[self._people[0]] = Text("You")
        return picture.seen_by(seat, seat or 0, names, self._people)

    def _narrate(self) -> None:
        picture, seat = self._picture(), self._at_keyboard
        reader = seat if self._game.has_secrets else None
        for entry in self._state.story_from(self._told.get(reader, 0), seat):
            if line := narrator_of(picture).narrate(entry):
                say(line)
        self._told[reader] = self._state.story_length()

    def _show(self) -> None:
        self._narrate()
        table = self._table
        say("\n" + self._picture().text(table.state, translator(), table.declared, table.player))
        if self._state.player == CHANCE:
            say(self._picture().prompt(self._state) or "")
            say(Text("Type the throw, such as 6-5, or void."))

    def _ask(self) -> str:
        try:
            return input("> ").strip()
        except (EOFError, RuntimeError):  # Input has ended, or was never open.
            say()
            return "quit"

    def _obey(self, typed: str) -> bool:
        """Whether the game has changed or stopped."""
        match _PORTUGUESE.get(typed.lower(), typed.lower()):
            case "quit" | "exit":
                self._stopped = True
                return True
            case "resign":
                return self._resign()
            case "undo":
                return self._undo()
            case "hint" if self._table.player in self._people:
                best = self._state.action_name(
                    self._adviser.advise(self._state, self._table.player)
                )
                say(Text("Hint: {action}", action=best))
            case "moves":
                self._list_moves()
            case "" | "help" | "?":
                if typed and self._game.rulebook.notation:
                    say(self._game.rulebook.notation)
                say(_HELP)
            case _:
                try:
                    return self._try(typed)
                except LudotecaError as error:
                    say(error.text)
                    if self._table.player in self._people:
                        self._list_moves()
        return False

    def _list_moves(self) -> None:
        names = abridged(legal_names(self._state))
        separator = ", " if any(" " in name for name in names) else " "
        listed = Text("Legal moves: {actions}", actions=separator.join(names))
        say(textwrap.fill(words(listed), 78, break_on_hyphens=False))

    def _try(self, typed: str) -> bool:
        """Play all that was typed, or none of it."""
        if self._try_act(" ".join(typed.split())):
            return True
        trial, names = self._state.copy(), []
        for name in typed_actions(trial, typed):
            is_real_throw = trial.player == CHANCE and self._table.opened.referee
            if not is_real_throw and teamplay.decider(trial, self._people) not in self._people:
                raise trial.game.refuse(name, "turn_over")
            if not self._is_meant(trial, name):
                return False
            names.append(name)
        if names:
            self._table.apply(*commands.played(self._table, names))
        return bool(names)

    def _is_meant(self, state: State, name: str) -> bool:
        """A person at a keyboard is asked about a likely slip. A script is taken at its word."""
        if not sys.stdin.isatty() or state.player < 0:
            return True
        doubt = self._picture().gesture(state, self._game.action_numbers[name]).doubt
        if doubt:
            say(Text("{question} (y/n)", question=doubt))
        return not doubt or self._ask().lower().startswith(("y", "s"))

    def _try_act(self, typed: str) -> bool:
        """`@2 take 1` is for a seat other than the one at the keyboard, as in a record."""
        seat = self._own_seat()
        if named := re.fullmatch(r"@ ?(\d{1,3}):? (.+)", typed):
            seat, typed = int(named[1]), named[2]
        elif typed_act(self._game, typed) is None:
            return False
        if seat not in self._people or (self._game.has_secrets and seat != self._own_seat()):
            raise LudotecaError("wrong_seat", Text("You do not hold that seat."))
        table = self._table
        table.apply(*commands.act(table, self._people, seat, table.number, typed))
        return True

    def _undo(self) -> bool:
        try:
            events = offers.take_back(self._table, self._people, self._table.number)
        except Conflict as refusal:
            say(refusal.text)
            return False
        self._table.apply(*events)
        self._told = {
            who: min(told, self._state.story_length()) for who, told in self._told.items()
        }
        return True

    def _resign(self) -> bool:
        ended = commands.lost(self._table, "resignation", self._own_seat())
        self._table.apply(ended)
        say(self._game.rulebook.announce(Outcome(ended.returns, ended.reason)))
        self._stopped = True
        return True
