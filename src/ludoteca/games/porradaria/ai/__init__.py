"""The bots of Porradaria. Compiled."""
