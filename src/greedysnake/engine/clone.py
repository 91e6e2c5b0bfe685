"""Copying that keeps a user's subclass. MicroPython's `copy` module cannot copy instances."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")


def clone(original: T) -> T:
    """A new object of the same class, whose attributes are the same objects."""
    return recast(original, type(original))


def recast(original: object, kind: type[T]) -> T:
    """The same attributes in an object of a related class."""
    twin = object.__new__(kind)
    for name, value in original.__dict__.items():
        setattr(twin, name, value)
    return twin
