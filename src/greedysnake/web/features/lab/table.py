"""The scores of many games."""

from typing import TYPE_CHECKING

from ....play.lab.messages import GAMES
from ...dom import by_id
from ...words import say
from .players import player_name

if TYPE_CHECKING:
    from ....play.lab.messages import Message


class TablePanel:
    def __init__(self) -> None:
        self.is_running = False
        self._element = by_id("lab-table")
        self._request: Message = {}
        self._latest: Message = {}

    @property
    def worst_game(self) -> Message:
        """A request to play it, with the code that the table is of."""
        players = [row[0] for row in self._latest["rows"]]
        return dict(self._request, players=players, seed=self._latest["worst"])

    def begin(self, request: Message) -> None:
        self._request, self.is_running = request, True

    def hide(self) -> None:
        self._element.hidden, self._latest = True, {}

    def show(self, table: Message | None = None) -> None:
        """With no table, the same one again, since the language may have changed."""
        self._latest = table = table or self._latest
        by_id("lab-games").hidden, by_id("lab-stop").hidden = self.is_running, not self.is_running
        if not table:
            return
        self._element.hidden = False
        by_id("lab-count").textContent = say("lab-count", games=table["games"], of=GAMES)
        by_id("lab-worst").disabled = self.is_running or not table["worst"]
        body = by_id("lab-rows")
        body.replaceChildren()
        for name, wins, mean, best, worst in table["rows"]:
            row = body.insertRow()
            for value in (player_name(name), wins, f"{mean:.1f}", best, worst):
                row.insertCell().textContent = str(value)
