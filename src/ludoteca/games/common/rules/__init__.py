"""The rules of the games of pieces on points. Compiled."""
