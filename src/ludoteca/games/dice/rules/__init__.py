"""The rules of the dice games. Compiled."""
