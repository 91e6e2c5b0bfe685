"""`check_twist`: proof, by playing, that a twist keeps the engine's contract. CPython only."""

from .check import check_twist
from .twist_code import TwistError

__all__ = ["TwistError", "check_twist"]
