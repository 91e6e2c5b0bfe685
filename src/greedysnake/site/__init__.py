"""Builds the static site, and writes it to a directory. CPython only."""
