"""The pictures of Truco."""
