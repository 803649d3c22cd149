"""The bots of the wargame. Compiled."""
