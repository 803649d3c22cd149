"""Measures Truco's bots: in matches, and against a best response."""
