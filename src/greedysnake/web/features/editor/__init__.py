"""The level editor in the page."""
