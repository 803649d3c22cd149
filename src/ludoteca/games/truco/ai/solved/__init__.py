"""Truco as the regret solver sees it, and the bot that plays what it found. Compiled."""
