"""Checks the numbers and names that the lab is given."""

from __future__ import annotations

import re
from collections.abc import Collection

from ludoteca.core.errors import LudotecaError
from ludoteca.core.fields import field_in_words
from ludoteca.core.options import whole_number
from ludoteca.core.text import Text, quoted

_MINUS = re.compile("[\u2212\u2010-\u2015\ufe58\ufe63\uff0d\u02d7\u00af]")


def plain_minus(typed: str) -> str:
    return _MINUS.sub("-", typed)


def refusal(rule: Text) -> LudotecaError:
    return LudotecaError("bad_parameter", rule)


def whole(name: str, value: object) -> int:
    """A number, or the text of one. `2^31` and `2^31-1` are numbers too."""
    if not isinstance(value, str):
        number = whole_number(value)
    elif power := re.fullmatch(r"(\d\d?)(?:\^|\*\*)(\d\d?)([-+]\d{1,9})?", value.replace(" ", "")):
        number = int(power[1]) ** int(power[2]) + int(power[3] or 0)
    else:
        digits = plain_minus(value).strip()
        number = int(digits) if re.fullmatch(r"[-+]?[0-9]{1,80}", digits) else None
    if number is None:
        raise refusal(
            Text(
                "{name} must be a whole number, not {value}.",
                name=field_in_words(name),
                value=quoted(value),
            )
        )
    return number


def within(name: str, value: object, low: int, high: int) -> int:
    number = whole(name, value)
    if not low <= number <= high:
        raise refusal(
            Text(
                "{name} must be from {low} to {high}, not {value}.",
                name=field_in_words(name),
                low=low,
                high=high,
                value=quoted(number),
            )
        )
    return number


def one_of(name: str, value: object, valid: Collection[str]) -> str:
    word = str(value).strip().lower().replace("_", "-").replace("\N{EN DASH}", "-")
    if word not in valid:
        raise refusal(
            Text(
                "{name} must be one of {valid}, not {value}.",
                name=field_in_words(name),
                valid=", ".join(valid),
                value=quoted(value),
            )
        )
    return word
