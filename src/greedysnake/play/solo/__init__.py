"""Playing alone, for the record."""
