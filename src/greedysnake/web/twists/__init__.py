"""A folder for each twist: its icon, its words, and perhaps layers that draw it."""

import os
from typing import TYPE_CHECKING

import host

from ...engine.twist import Twist, describe
from ...engine.twists import TWISTS
from ...play.options import Twists
from ..view.layer import Layer
from .plain import PlainLayer

if TYPE_CHECKING:
    from ...play.settings import Settings
    from ..view.pen import Pen

_FOLDER = __file__.rpartition("__init__")[0]


def add_twist(twist: type[Twist]) -> None:
    """Make a user's twist known to the page. Its own words serve in every language."""
    TWISTS[twist.name()], Twists.known = twist, TWISTS
    for key, text in zip(("twist-", "how-"), describe(twist)):
        host.strings.en[key + twist.name()] = text.replace("{", "{{").replace("}", "}}")


def new_layers(twists: tuple[str, ...], pen: Pen, settings: Settings) -> list[Layer]:
    """From the bottom up."""
    layers = [kind(pen, settings, name) for name in twists for kind in _layer_classes(name)]
    return sorted(layers, key=lambda layer: layer.depth)


def _layer_classes(name: str) -> list[type[Layer]]:
    if not os.listdir(f"{_FOLDER}{name}/"):
        return [PlainLayer]
    module = __import__(f"{__name__}.{name}", None, None, ["*"])
    classes = [value for value in module.__dict__.values() if isinstance(value, type)]
    return [it for it in classes if issubclass(it, Layer) and it.__module__ == module.__name__]
