"""The player's side of an online room. It has no socket and no clock: both are handed in."""
