"""The real clock, and the operating system's generator."""

import secrets
import time

from ludoteca.session.sources import Sources

SYSTEM = Sources(time.time, time.monotonic, secrets.SystemRandom())


def new_token() -> str:
    return secrets.token_urlsafe(32)
