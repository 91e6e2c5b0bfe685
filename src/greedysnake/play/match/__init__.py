"""Couch play: people and bots on one screen, round after round."""
