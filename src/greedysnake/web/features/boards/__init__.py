"""The leaderboards, which only `greedysnake host` has."""
