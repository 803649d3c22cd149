"""Evaluations that are learned. They know no game."""
