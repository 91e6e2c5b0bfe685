"""The gallery of looks, and the list of achievements."""
