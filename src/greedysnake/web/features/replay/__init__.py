"""Replays in the page."""
