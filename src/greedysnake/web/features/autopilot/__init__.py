"""The autopilot in the page."""
