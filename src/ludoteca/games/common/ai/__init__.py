"""What the engine knows of every game of pieces on points. Compiled."""
