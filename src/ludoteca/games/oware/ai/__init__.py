"""What the engine knows of Oware. Compiled."""
