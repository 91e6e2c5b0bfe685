"""Turning an engine into a game that people play: time, input and settings, with no DOM."""
