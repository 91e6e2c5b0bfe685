"""Drawing a game on a canvas. Nothing here knows a rule."""
