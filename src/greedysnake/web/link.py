"""The page's address, which says what game to open."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..play.settings import OPTIONS, SEED, Settings

if TYPE_CHECKING:
    from ..play.options import Option

_LARGEST_RANDOM_SEED = 1 << 30


class Link:
    def __init__(self) -> None:
        self._seed: int | None = None

    def read(self) -> Settings:
        """The settings that the address asks for. Raises OptionError for a bad value."""
        query = js.URLSearchParams.new(js.location.search)
        options: tuple[Option, ...] = (SEED,)
        names = ["preset"] + [option.name for option in options + OPTIONS]
        texts = {name: query.get(name) for name in names if query.has(name)}
        settings = Settings.from_texts(texts)
        if "seed" in texts:
            self._seed = SEED.parse(texts["seed"])
        return settings

    def write(self, settings: Settings) -> None:
        """Keep the address true to the game, so that it can be shared or bookmarked."""
        query = js.URLSearchParams.new()
        for name, text in settings.as_texts():
            query.set(name, text.lstrip("#"))
        if self._seed is not None:
            query.set("seed", str(self._seed))
        js.history.replaceState(None, "", "?" + query.toString())

    def next_seed(self) -> int:
        if self._seed is not None:
            return self._seed
        return int(js.Math.random() * _LARGEST_RANDOM_SEED)
