"""Plays bots against each other over seeded games, in processes that can be stopped."""
