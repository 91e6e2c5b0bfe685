"""Makes `python -m greedysnake` the same as `greedysnake`."""

from .cli import main

main()
