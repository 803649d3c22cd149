"""Games in progress: their seats, their events and their storage. Nothing here knows HTTP."""
