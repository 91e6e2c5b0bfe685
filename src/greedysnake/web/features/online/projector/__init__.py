"""A room as a whole class sees it."""
