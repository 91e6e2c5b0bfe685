"""The menu of games: a tile for each feature, and a card for each preset."""

from typing import TYPE_CHECKING

from ...engine.food import Food
from ...engine.game import Game
from ...engine.presets import PRESET_NAMES
from ...engine.rules import Rules
from ...engine.snake import Snake
from ...play.route import HOME
from ...play.settings import TWISTS_OPTION, Settings
from ..dialog import Dialog, close_menus
from ..dom import by_id, from_template, on_click
from ..view.board_view import BoardView
from ..view.scene import Scene
from ..words import say
from .fields import Form
from .traits import traits_of

if TYPE_CHECKING:
    from ...play.navigator import Navigator
    from ..dom import Element, Event

_POSE = ((5, 1), (4, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3))
_PREVIEW_SIZE = (144, 80)


def open_menu(navigator: Navigator) -> None:
    def open_tile(event: Event) -> None:
        name, _, argument = event.currentTarget.value.partition("=")
        navigator.go(name, argument)

    dialog = Dialog("presets")
    for tile in by_id("tiles").querySelectorAll("button"):
        copy = by_id("feature-tiles").appendChild(tile.cloneNode(True))
        if copy.value == TWISTS_OPTION.name:
            copy.id = "open-twists"
            on_click(copy, lambda: open_twists(navigator))
        else:
            copy.addEventListener("click", open_tile)
    for name in PRESET_NAMES:
        by_id("preset-cards").append(_card(navigator, name))
    dialog.open()


def _card(navigator: Navigator, name: str) -> Element:
    """It gives the preset as the player last left it, and says how that is."""
    is_current = name == navigator.settings.preset
    settings = navigator.settings if is_current else navigator.preferences.settings(name)
    usual = Settings(name, relaxed=settings.relaxed)
    changes = [trait for trait in traits_of(settings) if trait not in traits_of(usual)]
    card = from_template("preset-card")
    card.dataset.preset = name
    card.setAttribute("aria-current", "true" if is_current else "false")
    card.toggleAttribute("autofocus", is_current)
    card.querySelector("strong").textContent = say("preset-" + name)
    is_changed = changes or settings.contest != usual.contest
    card.querySelector(".size").textContent = (
        say("customised") if is_changed else traits_of(usual)[0]
    )
    card.querySelector(".about").textContent = " · ".join(changes) or say("about-" + name)
    preview = BoardView(card.querySelector(".preview"))
    preview.fit(*_PREVIEW_SIZE)
    preview.draw(Scene(Game(Rules(9, 5), snakes=[Snake(_POSE)], food=[Food((7, 3))]), settings))

    def choose() -> None:
        navigator.preferences.remember(settings)
        navigator.go(*HOME, settings=settings)

    on_click(card, choose)
    return card


def open_twists(navigator: Navigator) -> None:
    def change(name: str, value: object) -> None:
        navigator.configure(navigator.settings.changed(name, value), (TWISTS_OPTION,))
        form.show(navigator.settings)

    close_menus()
    dialog = Dialog("twists")
    form = Form(by_id("twists-field"), (TWISTS_OPTION,), change)
    form.show(navigator.settings)
    by_id("twists-field").querySelector("details").open = True
    on_click("no-twists", lambda: change(TWISTS_OPTION.name, ()))
    on_click("play-twists", lambda: navigator.go(*HOME))
    dialog.open()
