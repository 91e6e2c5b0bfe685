"""The progress that the tiles show."""
