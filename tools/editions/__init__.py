"""Builds the editions that need no installing: the site, and the zip for Windows."""
