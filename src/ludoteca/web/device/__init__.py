"""The web edition: the same app, run by a browser on the player's own device."""
