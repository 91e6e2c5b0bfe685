"""The campaign in the page."""
