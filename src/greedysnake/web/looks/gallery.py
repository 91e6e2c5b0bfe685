"""The gallery: boards, snakes and fruit to choose by picture, and the achievements."""

from typing import TYPE_CHECKING

from ...engine.food import Food
from ...engine.game import Game
from ...engine.rules import Rules
from ...engine.snake import Snake
from ...play.looks.achievements import ACHIEVEMENTS
from ...play.looks.catalogue import LOCKS, PARTS, choose, values_of, without_colours
from ...play.storage.preferences import combined
from ..appearance import styled
from ..dialog import Dialog
from ..dom import by_id, from_template, on_click, window
from ..view.board_view import BoardView
from ..view.scene import Scene
from ..words import say
from .watcher import watcher_of

if TYPE_CHECKING:
    from ...play.navigator import Navigator
    from ..dom import Element

_LIST = "achievements"
_GOALS = {name: (counted, goal) for name, counted, goal in ACHIEVEMENTS}
_PICTURE_SIZE = (180, 120)
_PICTURES = {  # the part of a board that is shown, its snake, and its food
    "board": ((9, 6), ((5, 1), (4, 1), (3, 1), (3, 2), (3, 3), (3, 4), (2, 4), (1, 4)), (7, 3)),
    "snake": ((6, 4), ((4, 1), (3, 1), (2, 1), (2, 2), (1, 2), (0, 2)), None),
    "fruit": ((6, 4), ((1, 1), (0, 1), (0, 2), (0, 3)), (3, 1)),
}


class Gallery:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._watcher = watcher_of(navigator)
        self._achievements = self._watcher.achievements
        self._dialog = Dialog("looks")
        self._tabs = list(by_id("looks-tabs").children)
        for tab in self._tabs:
            on_click(tab, lambda page=tab.value: self._show(page))  # type: ignore[misc]
        self._page = "board"
        self._dialog.open()
        self._count()

    def _count(self, *_lateness: object) -> None:
        if self._watcher.count():
            if self._dialog.is_open:
                self._show(self._page)
        else:
            window.setTimeout(self._count, 0)

    def _show(self, page: str) -> None:
        self._page = page
        for tab in self._tabs:
            tab.setAttribute("aria-pressed", "true" if tab.value == page else "false")
        is_alone = self._navigator.preferences["look-board"].get("alone")
        by_id("looks-alone").hidden = not (is_alone and page in ("snake", "fruit"))
        earned = [name for name, _, _ in ACHIEVEMENTS if self._achievements.is_earned(name)]
        stars = self._achievements.counts.get("stars", 0)
        by_id("looks-total").textContent = say(
            "looks-total", stars=stars, earned=len(earned), count=len(ACHIEVEMENTS)
        )
        cards = by_id("looks-cards")
        cards.dataset.page = page
        if page == _LIST:
            cards.replaceChildren(*[self._row(name) for name, _, _ in ACHIEVEMENTS])
        else:
            cards.replaceChildren(*[self._card(page, name) for name in self._names(page)])
            self._mark_chosen()

    def _names(self, part: str) -> list[str]:
        """The preset's own look comes first, and locked ones last."""
        names = [name for name, _ in PARTS[part]]
        is_open = self._achievements.is_open
        return [""] + [it for it in names if is_open(it)] + [it for it in names if not is_open(it)]

    def _card(self, part: str, name: str) -> Element:
        card = from_template("look-card")
        card.value = name
        card.querySelector("strong").textContent = say("look-" + (name or "own"))
        self._draw(card.querySelector(".preview"), part, name)
        if self._achievements.is_open(name):
            on_click(card, lambda: self._choose(part, name))
        else:
            card.setAttribute("aria-disabled", "true")
            lock = LOCKS[name]
            counted, goal = _GOALS[lock] if isinstance(lock, str) else ("stars", lock)
            card.querySelector("small").textContent = self._show_progress(card, counted, goal)
        return card

    def _draw(self, element: Element, part: str, name: str) -> None:
        """It is shown with the other looks that are chosen, as it would be in play."""
        preferences = self._navigator.preferences
        looks = {each: preferences["look-" + each] for each in PARTS}
        if looks["board"].get("alone"):
            looks["board"] = {}
        looks[part] = values_of(part, name)
        look = combined([looks["board"], looks["snake"], looks["fruit"]])
        settings = styled(without_colours(self._navigator.settings, part, name), look)
        size, body, food = _PICTURES[part]
        game = Game(Rules(*size), snakes=[Snake(body)], food=[Food(food)] if food else [])
        view = BoardView(element)
        zoom = 3 if part == "fruit" else 1
        view.fit(_PICTURE_SIZE[0] * zoom, _PICTURE_SIZE[1] * zoom)
        view.draw(Scene(game, settings))
        element.removeAttribute("style")  # the card gives it its size

    def _choose(self, part: str, name: str) -> None:
        choose(self._navigator, part, name)
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        chosen = self._navigator.preferences["look-" + self._page].get("name", "")
        for card in by_id("looks-cards").children:
            card.setAttribute("aria-pressed", "true" if card.value == chosen else "false")

    def _row(self, name: str) -> Element:
        row, is_earned = from_template("achievement"), self._achievements.is_earned(name)
        row.dataset.name = name
        row.toggleAttribute("data-earned", is_earned)
        row.querySelector("strong").textContent = say("achievement-" + name)
        lines = [self._show_progress(row, *_GOALS[name], is_done=is_earned)]
        lines += [say("unlocks", name=say("look-" + it)) for it in LOCKS if LOCKS[it] == name]
        row.querySelector("small").textContent = " · ".join(lines)
        return row

    def _show_progress(
        self, card: Element, counted: str, goal: int, *, is_done: bool = False
    ) -> str:
        """Gives the goal in words."""
        count = goal if is_done else min(goal, self._achievements.counts.get(counted, 0))
        card.querySelector(".bar").style.setProperty("--share", str(count / goal))
        card.querySelector(".count").textContent = f"{count}/{goal}"
        return say("goal-" + counted + ("-1" if goal == 1 else ""), goal=goal)


open_menu = Gallery
