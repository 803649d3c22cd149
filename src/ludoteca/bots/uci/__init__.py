"""The Universal Chess Interface, as it is used for other games."""
