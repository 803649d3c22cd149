"""The dice games' exact odds, and their simulation. `ludoteca.odds` is the public face."""
