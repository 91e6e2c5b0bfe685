"""Loads the mods, and then starts the page as usual."""

import json
from typing import TYPE_CHECKING

import js

from .. import packs
from ..dom import document

if TYPE_CHECKING:
    from typing import Any

_ADDRESS = document.documentElement.getAttribute("data-mods")
_fetching = js.fetch(_ADDRESS).then(lambda response: response.text())


def _begin(text: str) -> None:
    from .page_mods import PageMods  # only now, since it needs the packs

    PageMods(json.loads(text)).start_page(is_watched=not _ADDRESS.startswith("assets/"))


def _fetched(*_nothing: Any) -> None:
    del packs.FEATURES["mods"]  # so that no address can name it
    _fetching.then(_begin)


packs.load(["mods"], _fetched)
