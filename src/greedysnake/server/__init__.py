"""Serves the site, and online rooms. CPython only."""
