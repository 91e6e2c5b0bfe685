"""Levels in the page."""
