"""Everything on the page around the board."""
