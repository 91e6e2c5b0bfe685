"""Matches: one plan, one round runner and one tally, for the couch and the server."""
