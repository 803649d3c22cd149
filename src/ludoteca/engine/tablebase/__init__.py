"""Endgame tables, and their solver. They know no game."""
