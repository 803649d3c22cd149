"""The pictures of Porradaria."""
