"""Races in the page."""
