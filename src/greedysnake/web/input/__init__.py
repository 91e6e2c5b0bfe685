"""Input devices. Each one turns its events into the few controls of a mode."""
