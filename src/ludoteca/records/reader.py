"""Reads records, checking every action against the rules."""

from __future__ import annotations

from collections.abc import Iterator

from ludoteca.core.decoding import Source, read_text
from ludoteca.core.errors import IllegalAction, LudotecaError
from ludoteca.core.outcome import Outcome
from ludoteca.core.parts import notation_of
from ludoteca.core.state import OVER
from ludoteca.core.text import Text, quoted
from ludoteca.records.heading import read_heading
from ludoteca.records.lexer import Chunk, Piece, chunks
from ludoteca.records.matching import abridged, is_exact, legal_names, match
from ludoteca.records.record import Act, Record, RecordError, fault
from ludoteca.records.results import read_scores, write_result
from ludoteca.records.words import phrases, pieces_of

_LONGEST_NAME = 4
"""In words."""


def read_records(source: Source) -> list[Record]:
    """Every game in a text, in a file's bytes, or in a file given by `Path` or as a file object."""
    return [read_chunk(chunk) for chunk in split(source)]


def split(source: Source) -> Iterator[Chunk]:
    try:
        text = read_text(source)
    except LudotecaError as error:
        raise RecordError(error.code, error.text) from None
    found = False
    for chunk in chunks(text):
        found = True
        yield chunk
    if not found:
        raise RecordError(
            "no_game", Text('There is no game here. A record starts with a tag: [Game "oware"].')
        )


def read_chunk(chunk: Chunk) -> Record:
    return _Replay(chunk).read()


def _wrong_result(line: int, given: list[int], found: list[int]) -> RecordError:
    cause = Text(
        "The result is given as {given}, but the moves end {found}.",
        given=write_result(given),
        found=write_result(found),
    )
    return fault(line, "wrong_result", cause)


class _Replay:
    def __init__(self, chunk: Chunk) -> None:
        self._heading = read_heading(chunk.tags)
        self._game = self._heading.record.game
        self._state = self._game.new_state(self._heading.record.position)
        self._actions: list[str | Act] = []
        self._comments = {at: [text] for at, text in self._heading.record.comments.items()}
        self._pieces = [
            (piece, phrases(self._game, piece.text) if piece.kind == "actions" else [])
            for piece in pieces_of(self._game, chunk)
        ]
        self._words_left = sum(len(phrase) for _, found in self._pieces for phrase in found)
        letters = "".join(word for _, found in self._pieces for phrase in found for word in phrase)
        self._one_case = letters.islower() or letters.isupper()
        self._action_line = 0

    def read(self) -> Record:
        for piece, found in self._pieces:
            if piece.kind == "actions":
                for phrase in found:
                    self._read_phrase(piece.line, phrase)
            elif piece.kind == "act":
                self._act(piece)
            elif piece.kind == "stray":
                cause = Text(
                    "{given} has no place here, or is never closed.", given=quoted(piece.text)
                )
                raise fault(piece.line, "bad_syntax", cause)
            elif piece.text:
                self._comments.setdefault(len(self._actions), []).append(piece.text)
        record = self._heading.record
        record.declared = self._conclude()
        record.actions = self._actions
        record.comments = {length: " ".join(texts) for length, texts in self._comments.items()}
        return record

    def _read_phrase(self, line: int, words: list[str]) -> None:
        index = 0
        while index < len(words):
            length = self._length_of_name(words, index)
            self._words_left -= length
            typed = " ".join(words[index : index + length])
            index += length
            # A line's number may lack its dot, but an action must follow it.
            numbers_an_action = (
                typed.isdecimal() and index < len(words) and not words[index].isdecimal()
            )
            if not numbers_an_action or typed in self._game.action_numbers:
                self._read_word(line, typed)

    def _length_of_name(self, words: list[str], index: int) -> int:
        for length in range(min(_LONGEST_NAME, len(words) - index), 1, -1):
            if " ".join(words[index : index + length]).lower() in self._game.actions_by_lower_case:
                return length
        return 1

    def _read_word(self, line: int, typed: str) -> None:
        is_named = typed in self._game.action_numbers
        if is_exact(self._state, typed):
            self._play([typed])
        elif not self._words_left and not is_named and (scores := read_scores(typed)):
            self._note_result(line, scores)
        else:
            self._play(self._loosely(line, typed))
        self._action_line = line

    def _note_result(self, line: int, returns: list[int]) -> None:
        heading = self._heading
        if not heading.result:
            heading.result, heading.result_line = returns, line
        elif heading.result != returns and not heading.is_ogn:
            raise _wrong_result(line, heading.result, returns)

    def _loosely(self, line: int, typed: str) -> list[str]:
        state = self._state
        try:
            names = match(state, typed, self._one_case)
            # On a line of its own, a bare point is the next player's: the removal was forgotten.
            if line > self._action_line and names == [f"x{typed.lower()}"]:
                raise state.game.refuse(typed, "must_remove")
            return names
        except IllegalAction as error:
            refusal = error
        implied = self._implied()
        if implied and refusal.code != "ambiguous":
            after = state.copy()
            after.play(implied)
            try:
                return [implied, *match(after, typed, self._one_case)]
            except IllegalAction as error:
                # A new line is most likely the next player's.
                if line > self._action_line or error.code == "ambiguous":
                    state, refusal = after, error
        choices = legal_names(state)
        cause = refusal.text
        if choices:
            listed = Text("Legal moves: {actions}", actions=", ".join(abridged(choices)))
            cause = Text("{first} {second}", first=cause, second=listed)
        failure = fault(line, refusal.code, cause)
        failure.action, failure.choices = typed, choices
        raise failure

    def _implied(self) -> str | None:
        return next(
            (
                name
                for name in notation_of(self._game).implied_actions
                if is_exact(self._state, name)
            ),
            None,
        )

    def _play(self, names: list[str]) -> None:
        for name in names:
            self._state.play(name)
        self._actions += names

    def _act(self, piece: Piece) -> None:
        try:
            self._state.act(piece.seat, piece.text)
        except LudotecaError as error:
            failure = fault(piece.line, error.code, error.text)
            failure.action = piece.text
            raise failure from None
        self._actions.append(Act(piece.seat, " ".join(piece.text.split())))

    def _conclude(self) -> Outcome | None:
        """Check the stated result, and return it if it is not one that the rules gave."""
        heading, book = self._heading, self._game.rulebook
        by_the_rules = heading.termination in book.endings
        if by_the_rules or not (heading.is_ours or heading.termination):
            self._end_if_implied()
        outcome = self._state.outcome()
        if not heading.result or (outcome and heading.is_ogn):
            return None
        if outcome and outcome.returns != heading.result:
            raise _wrong_result(heading.result_line, heading.result, outcome.returns)
        if not outcome and by_the_rules:
            cause = Text("The moves stop before the ending that the tags state. Are some missing?")
            raise fault(heading.result_line, "wrong_result", cause)
        return None if outcome else Outcome(heading.result, heading.termination or "declared")

    def _end_if_implied(self) -> None:
        """A last `stop` or `pass` is supplied only if that finishes the game."""
        if implied := self._implied():
            after = self._state.copy()
            after.play(implied)
            if after.player == OVER:
                self._play([implied])
