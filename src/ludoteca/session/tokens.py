"""Tokens, ids and short codes. A token proves who its bearer is, and only its hash is kept."""

import hashlib

# No 0, 1, i, l or o, which are misread.
ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
ID_LENGTH = 12
CODE_LENGTH = 8


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_id(text: str) -> bool:
    return len(text) == ID_LENGTH and set(text) <= set(ID_LETTERS)


def as_code(typed: str) -> str | None:
    """The code that was meant, whatever spaces, dots or dashes were typed in it."""
    digits = "".join(letter for letter in typed if letter not in " .-" and not letter.isspace())
    return digits if len(digits) == CODE_LENGTH and digits.isascii() and digits.isdigit() else None
