"""Errors that a caller can cause. Each has a stable code and a sentence that can be translated."""

from __future__ import annotations

from ludoteca.core.text import Text


class LudotecaError(ValueError):
    def __init__(self, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def __str__(self) -> str:
        return self.text.render()


class IllegalAction(LudotecaError):
    """The rules do not allow this action now. The state is unchanged."""


class NotFound(LudotecaError):
    """No such table, room or code."""


class Forbidden(LudotecaError):
    """The caller's token does not allow this."""


class Conflict(LudotecaError):
    """Things have moved on, or are not in a state for this."""
