"""The routes and pages for playing at a table."""
