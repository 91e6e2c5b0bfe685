"""Users' mod files, for the commands. CPython only."""
