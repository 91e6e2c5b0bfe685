"""Levels in the page."""

from .banner import show_levels
from .files import open_level_file
from .opening import open_feature, open_file, restore
from .wording import describe_error

__all__ = [
    "describe_error",
    "open_feature",
    "open_file",
    "open_level_file",
    "restore",
    "show_levels",
]
