"""Fits the weights of Porradaria's bots, by self-play."""
