"""The rules of the wargame. Compiled."""
