"""Battlesnake's rules and HTTP API, both ways. docs/battlesnake.md is the manual."""

from .reading import RequestError, read_request
from .starts import new_game
from .writing import check_rules, write_request

__all__ = ["RequestError", "check_rules", "new_game", "read_request", "write_request"]
