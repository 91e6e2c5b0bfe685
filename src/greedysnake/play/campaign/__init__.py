"""Thirty levels in order, with par steps and saved progress."""
