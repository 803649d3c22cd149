"""The rules of Porradaria. Compiled."""
