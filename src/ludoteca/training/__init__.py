"""Makes what the engines know: weights, by self-play, and endgame tables."""
