"""Watching the autopilot."""
