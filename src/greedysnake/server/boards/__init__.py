"""Leaderboards that believe only what they have played again."""
