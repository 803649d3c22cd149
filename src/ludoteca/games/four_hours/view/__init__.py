"""The pictures of the wargame."""
