"""The pictures of the games of pieces on points."""
