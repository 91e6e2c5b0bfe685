"""Online rooms in the page."""
