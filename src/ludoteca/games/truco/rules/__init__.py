"""The rules of Truco. Compiled."""
