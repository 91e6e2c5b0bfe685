"""The page's address, which says what game to open."""

from __future__ import annotations

import js

from ..play.settings import OPTIONS, PRESET, SEED, Settings
from .dom import window

_LARGEST_RANDOM_SEED = 1 << 30


class Link:
    def __init__(self) -> None:
        self.seed: int | None = None
        self.base = window.location.origin + window.location.pathname  # of links to share

    @property
    def fragment(self) -> str:
        """What follows the `#`. Browsers never send it to a server."""
        return str(window.location.hash[1:])

    def read(self) -> Settings | None:
        """The settings that the address asks for, if any. Raises OptionError for a bad value."""
        query = js.URLSearchParams.new(window.location.search)
        if not query.toString():
            return None
        names = [PRESET.name, SEED.name] + [option.name for option in OPTIONS]
        texts = {name: query.get(name) for name in names if query.has(name)}
        settings = Settings.from_texts(texts)
        if "seed" in texts:
            self.seed = SEED.parse(texts["seed"])
        return settings if texts else None

    def write(self, settings: Settings) -> None:
        """Keep the address true to the game, so that it can be shared or bookmarked."""
        seed = "" if self.seed is None else f"&seed={self.seed}"
        window.history.replaceState(None, "", "?" + settings.as_query() + seed)

    def clear(self) -> None:
        self.seed = None
        window.history.replaceState(None, "", window.location.pathname)

    def drop_fragment(self) -> None:
        if self.fragment:
            window.history.replaceState(None, "", window.location.href.partition("#")[0])

    def to(self, kind: str, text: str) -> str:
        """A link that carries something in its fragment."""
        return f"{self.base}#{kind}={text}"

    def next_seed(self) -> int:
        if self.seed is not None:
            return self.seed
        return int(js.Math.random() * _LARGEST_RANDOM_SEED)
