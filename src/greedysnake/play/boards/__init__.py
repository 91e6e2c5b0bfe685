"""Leaderboards: which game belongs on which, and the player who has joined them."""
