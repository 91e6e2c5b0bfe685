"""A list that changes under the player's finger."""

from typing import TYPE_CHECKING

from ...dom import from_template
from ...words import words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...dom import Element


class Rows:
    """Each item keeps its element, so a tap or the focus outlasts other people's changes."""

    def __init__(
        self, parent: Element, template: str, fill: Callable[[Element, Any], None]
    ) -> None:
        self._parent, self._template, self._fill = parent, template, fill
        self._rows: dict[object, tuple[Element, object]] = {}
        self._order: list[object] = []

    def show(self, items: list[dict[str, Any]], key: str = "number") -> None:
        wanted = [item[key] for item in items]
        for name in [name for name in self._order if name not in wanted]:
            self._rows.pop(name)[0].remove()
            self._order.remove(name)
        for place, item in enumerate(items):
            name = item[key]
            row, shown = self._rows.get(name) or (from_template(self._template), None)
            self._rows[name] = (row, (item, words.language))
            if shown != (item, words.language):
                self._fill(row, item)
            if self._order[place : place + 1] != [name]:
                self._order = [other for other in self._order if other != name]
                self._order.insert(place, name)
                self._parent.insertBefore(row, self._parent.children.item(place))
