"""Fetches the achievements once there is something to count."""
