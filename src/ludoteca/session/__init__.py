"""A game in progress, as pure code: its events, commands, clocks, and what each seat is shown.

A command is a function from a table to events. Whoever hosts the table stamps, stores and applies
them, runs the bots, and hands in the time and the source of chance.
"""
