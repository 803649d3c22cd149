"""Searches, and what they need to know of a game. They know no game by name. Compiled."""
