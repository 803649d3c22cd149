"""The server behind a small window, for a double click."""
