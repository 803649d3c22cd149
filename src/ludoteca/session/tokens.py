"""Tokens, ids and short codes. A token proves who its bearer is, and only its hash is kept."""

import hashlib
import secrets

# No 0, 1, i, l or o, which are misread.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 12
_CODE_LENGTH = 8


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_id(text: str) -> bool:
    return len(text) == _ID_LENGTH and set(text) <= set(_ID_LETTERS)


def new_code() -> str:
    """Digits, which nobody has to spell out."""
    return f"{secrets.randbelow(10**_CODE_LENGTH):0{_CODE_LENGTH}}"


def as_code(typed: str) -> str | None:
    """The code that was meant, whatever spaces, dots or dashes were typed in it."""
    digits = "".join(letter for letter in typed if letter not in " .-" and not letter.isspace())
    return digits if len(digits) == _CODE_LENGTH and digits.isascii() and digits.isdigit() else None
