"""What the engine is built from: sets of points, lists of actions, and a generator. Compiled."""
