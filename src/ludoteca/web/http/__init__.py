"""What every route shares: the listener, guards, limits, errors and templates."""
