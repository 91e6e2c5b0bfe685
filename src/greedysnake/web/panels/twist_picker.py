"""Choosing twists: each has an icon, a name and one line."""

from typing import TYPE_CHECKING

from ...engine.twists import BUILT_IN
from ...play.settings import TWISTS_OPTION
from ..dom import from_template
from ..words import words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..dom import Element

_ICONS = {
    "rubble": "M3 20l2-7 6-2 3 9zM14 11l1-6 5 1 1 6z",
    "portals": "M6 5a3 7 0 1 0 .01 0M18 5a3 7 0 1 0 .01 0M11.5 12h1",
    "sieve": "M2 9h4v6H2zM10 9h4v6h-4zM18 9h4v6h-4z",
    "flip": "M4 8h16l-4-4M20 16H4l4 4",
    "drift": "M3 5l8 15 6-11M19 3a3 3 0 1 0 .01 0",
    "mirror": "M12 3v18M8 7l-5 5 5 5zM16 7l5 5-5 5z",
    "poison": "M12 3l10 17H2zM10 12l4 4M14 12l-4 4",
    "statues": "M5 21h14M7 17h10M9 17v-6M15 17v-6M12 3a4 4 0 1 0 .01 0",
    "dark": "M20 15A9 9 0 1 1 9 4a8 8 0 0 0 11 11",
    "bonus": "M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
    "closing": "M3 4v16M21 4v16M6 9l3 3-3 3M18 9l-3 3 3 3",
    "zen": "M12 19c-4-4-4-9 0-14 4 5 4 10 0 14M12 19c-6 0-9-3-10-8M12 19c6 0 9-3 10-8",
}


class TwistPicker:
    """A form field, with the same `show` as the others."""

    def __init__(self, parent: Element, report: Callable[[str, Any], None]) -> None:
        self._report = report
        self._boxes = {}
        picker = from_template("twist-picker")
        self._count = picker.querySelector(".count")
        for name in [twist.name() for twist in BUILT_IN]:
            card = from_template("twist-card")
            card.querySelector("path").setAttribute("d", _ICONS[name])
            words.label(card.querySelector("strong"), "twist-" + name)
            words.label(card.querySelector("small"), "how-" + name)
            self._boxes[name] = card.querySelector("input")
            self._boxes[name].value = name
            picker.querySelector(".twists").append(card)
        picker.addEventListener("change", lambda _event: self._on_change())
        parent.append(picker)

    def show(self, value: Any) -> None:
        for name, box in self._boxes.items():
            box.checked = name in value
        self._count.textContent = len(value) or ""

    def _on_change(self) -> None:
        chosen = tuple(sorted([name for name, box in self._boxes.items() if box.checked]))
        self.show(chosen)
        self._report(TWISTS_OPTION.name, chosen)
