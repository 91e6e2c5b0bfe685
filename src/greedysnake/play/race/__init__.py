"""Playing a recorded game again, beside its ghost."""
