"""The bots of Truco. Compiled."""
