"""Levels in the page."""

from .banner import show_levels
from .files import open_level_file
from .opening import open_dropped, open_feature, open_text, restore
from .wording import describe_error

__all__ = [
    "describe_error",
    "open_dropped",
    "open_feature",
    "open_level_file",
    "open_text",
    "restore",
    "show_levels",
]
