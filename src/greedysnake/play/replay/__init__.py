"""Watching a replay."""
