"""Lets a game name its picture, handbook and observer without importing them."""

from __future__ import annotations

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def lazy(name: str) -> Callable[[Any], Any]:
    """A hook that calls `module:maker` with the game. A program that only plays never loads it."""
    return lambda game: resolve_name(f"ludoteca.games.{name}")(game)
