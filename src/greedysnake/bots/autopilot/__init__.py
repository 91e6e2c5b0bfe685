"""A bot that fills the board every time. docs/autopilot.md says how."""

from .pilot import Autopilot

__all__ = ["Autopilot"]
