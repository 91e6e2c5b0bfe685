"""Only a site with mods has these. It starts at `start.py`, which goes on to `web/main.py`."""
