"""The routes and pages of a class."""
