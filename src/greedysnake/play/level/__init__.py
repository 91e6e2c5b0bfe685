"""Playing a level alone."""
