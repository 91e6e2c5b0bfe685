"""What is on screen, as a value that an address can hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .settings import Settings

    Place = tuple[str, str]
    """A mode's name and its argument, such as ("campaign", "12")."""

HOME = ("solo", "")


class Route:
    """The player's settings, and some places. The last is shown, and the others wait beneath it.

    Its address is `?SETTINGS#NAME=ARGUMENT`. What waits is nobody else's business, so the browser
    keeps that beside the address.
    """

    def __init__(self, settings: Settings, places: list[Place]) -> None:
        self.settings = settings
        self.places = places

    @property
    def address(self) -> str:
        shown = self.places[-1]
        return "?" + self.settings.as_query() + ("" if shown == HOME else "#" + _text(shown))

    @property
    def beneath(self) -> str:
        return " ".join([_text(place) for place in self.places[:-1]])


def read_places(fragment: str, beneath: str) -> list[Place]:
    if fragment.startswith("snake"):  # a replay's bare text
        fragment = "replay=" + fragment
    texts = [text.partition("=") for text in beneath.split() + [fragment or HOME[0]]]
    return [(name, argument) for name, _, argument in texts]


def _text(place: Place) -> str:
    return "=".join(place) if place[1] else place[0]
