"""What the engine knows of Ultimate tic-tac-toe. Compiled."""
