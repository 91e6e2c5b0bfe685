"""The page: the only code that touches the browser. It runs on MicroPython."""
