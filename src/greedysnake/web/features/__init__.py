"""One folder for each way to play. The build finds them, and the page fetches each on first use.

`screen.py` has `open_mode(navigator, argument)` and `open_screen(mode)`. Beside it are the
feature's templates, style and words, and `tile.html` if it has a place in the menu.
"""
