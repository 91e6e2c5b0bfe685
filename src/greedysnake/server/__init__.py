"""Builds the static site, and serves it or writes it to a directory. CPython only."""
