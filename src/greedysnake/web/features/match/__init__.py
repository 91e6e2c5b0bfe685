"""Couch play in the page."""
