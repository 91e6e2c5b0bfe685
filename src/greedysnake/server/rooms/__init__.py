"""Online rooms. A room has no socket and no clock, so tests can delay, stall and cut it."""
