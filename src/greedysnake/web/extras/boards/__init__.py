"""The end card's way to the leaderboards."""
