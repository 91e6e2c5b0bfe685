"""Pictures, sounds and vibration for the moments of a game."""
