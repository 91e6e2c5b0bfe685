"""The menu of presets, each with a picture drawn by the real board view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.food import Food
from ...engine.game import Game
from ...engine.presets import PRESET_NAMES
from ...engine.rules import Rules
from ...engine.snake import Snake
from ...play.settings import Settings
from ..dom import by_id, from_template, on_click
from ..view.board_view import BoardView

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.cabinet import Cabinet
    from ..dom import Element
    from ..words import Words

_POSE = ((5, 1), (4, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3))
_PREVIEW_SIZE = (144, 80)


class PresetMenu:
    def __init__(
        self, cabinet: Cabinet, configure: Callable[[Settings], None], words: Words
    ) -> None:
        self._cabinet = cabinet
        self._configure = configure
        self._cards = [self._add_card(Settings(name), words) for name in PRESET_NAMES]

    def refresh(self) -> None:
        for name, card in zip(PRESET_NAMES, self._cards):
            chosen = name == self._cabinet.settings.preset
            card.setAttribute("aria-current", "true" if chosen else "false")
            card.toggleAttribute("autofocus", chosen)

    def _add_card(self, settings: Settings, words: Words) -> Element:
        card = from_template("preset-card")
        card.dataset.preset = settings.preset
        words.label(card.querySelector("strong"), "preset-" + settings.preset)
        words.label(card.querySelector(".about"), "about-" + settings.preset)
        card.querySelector(".size").textContent = f"{settings['width']}×{settings['height']}"
        preview = BoardView(card.querySelector(".preview"))
        preview.fit(*_PREVIEW_SIZE)
        preview.draw(Game(Rules(9, 5), snakes=[Snake(_POSE)], food=[Food((7, 3))]), settings)
        on_click(card, lambda: self._choose(settings))
        by_id("preset-cards").append(card)
        return card

    def _choose(self, settings: Settings) -> None:
        self._configure(settings)
        by_id("presets").close()
