"""Looks for a way to complete a level. In the page, only the editor loads it."""

from .search import Solver

__all__ = ["Solver"]
