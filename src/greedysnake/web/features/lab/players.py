"""The two menus that say who plays."""

from typing import TYPE_CHECKING

import js

from ....play.lab.messages import SEATS, YOU
from ....play.lineup import STRENGTHS
from ...dom import by_id
from ...words import say

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...dom import Element


class PlayerMenus:
    """Until somebody chooses, they show the players that suit the file."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.chosen: list[str] = []
        self._on_change = on_change
        self._menus = [by_id(f"lab-player-{seat + 1}") for seat in range(SEATS)]
        for menu in self._menus:
            menu.addEventListener("change", lambda _event, menu=menu: self._choose(menu))
        self.show([], [YOU])

    def show(self, bots: list[str], players: list[str]) -> None:
        names = [YOU] + bots + list(STRENGTHS)
        for seat, menu in enumerate(self._menus):
            menu.replaceChildren()
            for name in [""] * seat + names:
                option = js.Option.new(player_name(name), name)
                if name not in bots:
                    option.setAttribute("data-text", "lab-" + (name or "nobody"))
                menu.add(option)
            menu.value = (players + [""])[seat]

    def _choose(self, changed: Element) -> None:
        first, second = self._menus
        if first.value == second.value == YOU:  # there is one set of keys
            other = first if changed.id == second.id else second
            other.value = "normal"
        self.chosen = [menu.value for menu in self._menus if menu.value]
        self._on_change()


def player_name(name: str) -> str:
    return say("lab-" + (name or "nobody")) if name in ("", YOU) + STRENGTHS else name
