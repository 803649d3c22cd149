"""Keeps tables and rooms in memory, stores their events, and moves their bots. No HTTP."""
