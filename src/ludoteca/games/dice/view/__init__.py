"""The pictures of the dice games."""
