"""The part of a game's turns by which a copy of it is known."""

from collections.abc import Callable

from ...engine.game import Game

TELLING_TURNS = 30


class GameRoute:
    """The turns up to the last point, since what follows is free to alter.

    It ends sooner if the player has made so many turns of their own accord, where straight on was
    safe too, that nobody else would make them all at the same steps.
    """

    def __init__(self) -> None:
        self._turns: list[tuple[int, str]] = []
        self._counted = self._free_turns = 0

    @property
    def turns(self) -> list[tuple[int, str]]:
        return self._turns if self.is_telling else self._turns[: self._counted]

    @property
    def is_telling(self) -> bool:
        return self._free_turns >= TELLING_TURNS

    def follow(self, game: Game, step: Callable[[], None]) -> None:
        if self.is_telling:
            step()
            return
        snake = game.snakes[0]
        score, could_go_on = snake.score, game.is_safe(snake, snake.direction)
        step()
        if snake.stride and snake.stride.asked is not snake.stride.heading_before:
            self._turns.append((game.tick, snake.stride.asked.name))
            self._free_turns += could_go_on
        if snake.score > score:
            self._counted = len(self._turns)
