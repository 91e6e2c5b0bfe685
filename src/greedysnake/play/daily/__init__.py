"""The daily challenge: one game for everyone, picked by the date."""
