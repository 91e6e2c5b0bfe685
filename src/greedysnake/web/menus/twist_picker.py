"""Choosing twists: each has an icon, a name, one line, and a small game that shows it."""

from typing import TYPE_CHECKING

import js

from ...engine.twists import TWISTS
from ...play.settings import TWISTS_OPTION
from ..dom import by_id, copy_of, from_template, on_click, window
from ..words import words
from .twist_preview import TwistPreview

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..dom import Element

_GROUPS = ("yours", "food", "board", "snake")
_TURN_MS = 70
_TURNS = 3  # the previews take turns to step, so that no moment has much to do


class TwistPicker:
    """A form field, with the same `option` and `show` as the others."""

    option = TWISTS_OPTION

    def __init__(self, parent: Element, report: Callable[[str, Any], None]) -> None:
        self._report = report
        self._boxes: dict[str, Element] = {}
        self._previews: list[TwistPreview] = []
        self._picker = picker = from_template("twist-picker")
        self._count = picker.querySelector(".count")
        for group in _GROUPS:
            names = [name for name in sorted(TWISTS) if _group_of(name) == group]
            if names:
                part = from_template("twist-group")
                words.label(part.querySelector("legend"), "group-" + group)
                part.querySelector(".twists").append(*[self._card(name) for name in names])
                picker.append(part)
        picker.addEventListener("change", lambda _event: self._take(self._ticked()))
        on_click(picker.querySelector(".surprise"), self._surprise)
        parent.append(picker)
        window.setTimeout(lambda *_lateness: self._animate(0), 0)

    def show(self, value: Any) -> None:
        for name, box in self._boxes.items():
            box.checked = name in value
        self._count.textContent = len(value) or ""

    def _card(self, name: str) -> Element:
        card = from_template("twist-card")
        icon = copy_of("icon-" + name) if by_id("icon-" + name) else TWISTS[name].emoji
        card.querySelector(".icon").append(icon)
        words.label(card.querySelector("strong"), "twist-" + name)
        words.label(card.querySelector("small"), "how-" + name)
        self._boxes[name] = card.querySelector("input")
        self._boxes[name].value = name
        self._previews.append(TwistPreview(card.querySelector(".preview"), name))
        return card

    def _ticked(self) -> list[str]:
        return [name for name, box in self._boxes.items() if box.checked]

    def _surprise(self) -> None:
        """A twist that is not on now, and one from another group."""
        first = _any_of(list(set(TWISTS) - set(self._ticked())) or list(TWISTS))
        second = _any_of([name for name in TWISTS if _group_of(name) != _group_of(first)])
        self._take([first, second])
        self._boxes[first].parentNode.scrollIntoView(False)

    def _take(self, names: list[str]) -> None:
        chosen = tuple(sorted(names))
        self.show(chosen)
        self._report(self.option.name, chosen)

    def _animate(self, turn: int) -> None:
        if self._picker.isConnected:
            window.setTimeout(lambda *_lateness: self._animate((turn + 1) % _TURNS), _TURN_MS)
            for preview in self._previews[turn::_TURNS] if self._picker.open else ():
                preview.advance()


def _group_of(name: str) -> str:
    return TWISTS[name].group if TWISTS[name].group in _GROUPS else _GROUPS[0]


def _any_of(names: list[str]) -> str:
    return names[int(js.Math.random() * len(names))]
