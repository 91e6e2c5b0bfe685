"""A snake at a URL, which is asked by Battlesnake's API."""

from typing import Any

from ..battlesnake import write_request
from ..battlesnake.remote import RemoteSnake, check_url
from ..engine.direction import Direction
from .entrant import Entrant
from .players import ArenaPlayer, Seating
from .prints import labelled
from .settings import ArenaSettings


def check_urls(settings: ArenaSettings) -> None:
    """Raises ValueError unless the API can describe these games, and every snake answers."""
    write_request(settings.new_game(0), 0)
    for entrant in settings.entrants:
        if entrant.is_url:
            check_url(entrant.name)


class UrlPlayer(ArenaPlayer):
    def __init__(self, entrant: Entrant, move_time: float) -> None:
        super().__init__(entrant)
        self._snake = RemoteSnake(entrant.name, move_time)

    def begin(self, seating: Seating) -> None:
        super().begin(seating)
        with labelled(self.label, 0):
            self._snake.begin(self.game, self.seat, seating.names)

    def ask(self) -> None:
        self._snake.ask(self.game, self.seat)

    def answer(self, _last_step: tuple[Any, ...]) -> Direction | None:
        with labelled(self.label, self.game.tick):
            return self._snake.answer(self.game, self.seat)

    def end(self) -> None:
        with labelled(self.label, self.game.tick):
            self._snake.end(self.game, self.seat)
