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
from ..features import open_feature
from ..view.board_view import BoardView
from ..view.scene import Scene

if TYPE_CHECKING:
    from ..dom import Element, Event
    from ..page import Page
    from ..words import Words

_POSE = ((5, 1), (4, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3))
_PREVIEW_SIZE = (144, 80)


class PresetMenu:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cards = [self._add_card(Settings(name), page.words) for name in PRESET_NAMES]
        for tile in by_id("feature-tiles").children:
            tile.addEventListener("click", self._open_tile, True)  # before its own listener

    def refresh(self) -> None:
        for name, card in zip(PRESET_NAMES, self._cards):
            chosen = name == self._page.cabinet.home.settings.preset
            card.setAttribute("aria-current", "true" if chosen else "false")
            card.toggleAttribute("autofocus", chosen)
            own = self._page.preferences.settings(name)
            changed = own.contest != Settings(name, relaxed=own.relaxed).contest
            size = f"{own.rules.width}×{own.rules.height}"
            say = self._page.words.say
            card.querySelector(".size").textContent = say("customised") if changed else size

    def _add_card(self, settings: Settings, words: Words) -> Element:
        card = from_template("preset-card")
        card.dataset.preset = settings.preset
        words.label(card.querySelector("strong"), "preset-" + settings.preset)
        words.label(card.querySelector(".about"), "about-" + settings.preset)
        preview = BoardView(card.querySelector(".preview"))
        preview.fit(*_PREVIEW_SIZE)
        pose = Game(Rules(9, 5), snakes=[Snake(_POSE)], food=[Food((7, 3))])
        preview.draw(Scene(pose, settings))
        on_click(card, lambda: self._choose(settings))
        by_id("preset-cards").append(card)
        return card

    def _open_tile(self, event: Event) -> None:
        by_id("presets").close()
        if event.currentTarget.value:
            open_feature(self._page, event.currentTarget.value)

    def _choose(self, settings: Settings) -> None:
        self._page.configure(self._page.preferences.settings(settings.preset))
        by_id("presets").close()
