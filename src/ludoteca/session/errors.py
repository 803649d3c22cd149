"""Why a table or a room turned a request down."""

from ludoteca.core.errors import LudotecaError


class NotFound(LudotecaError):
    """No such table, room or code."""


class Forbidden(LudotecaError):
    """The caller's token does not allow this."""


class Conflict(LudotecaError):
    """Things have moved on, or are not in a state for this."""
