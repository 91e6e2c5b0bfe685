"""Plays one game. Built-in bots think here, and users' bots in their own processes."""

import hashlib
from typing import Any

from ..engine.direction import Direction
from ..engine.game import Game
from ..engine.online.games import ServerGame
from ..engine.snake import Snake
from ..engine.view import hides_anything
from .bot_process import BotProcess
from .bot_runner import ForfeitError
from .settings import ArenaSettings, BotResult, Forfeit, PlayedGame, Result


class GameRunner:
    def __init__(
        self, settings: ArenaSettings, number: int, users_bots: dict[int, BotProcess]
    ) -> None:
        bots = range(len(settings.entrants))
        self._settings = settings
        self._number = number
        self._users_bots = users_bots
        self._built_in_bots: dict[int, Any] = {}
        game = Game(settings.rules, settings.seed(number), players=len(bots))
        self._game = game = ServerGame.of(game)  # which notes its luck, for the bots' own games
        self._snakes = [game.snakes[settings.seat(bot, number)] for bot in bots]
        self._steps_played = [0] * len(bots)
        self._last_step: tuple[Any, ...] = ()
        self._asked = 0  # the bot that was called last

    def play(self) -> Result:
        game = self._game
        try:
            self._make_bots()
            while not game.over and game.tick < self._settings.max_steps:
                self._step()
        except ForfeitError as error:
            return Forfeit(self._number, self._asked, game.tick, str(error))
        results = tuple(
            BotResult(self._outcome(snake, steps), snake.score, steps, snake.death)
            for snake, steps in zip(self._snakes, self._steps_played, strict=True)
        )
        replay = str(game.replay()) if results[0].outcome == "losses" else None
        return PlayedGame(self._number, results, replay)

    def _make_bots(self) -> None:
        # Hashed, so that the bots' luck repeats without their holding the game's seed.
        seeds = [
            int.from_bytes(hashlib.sha256(f"{self._game.seed} {bot}".encode()).digest()[:4])
            for bot in range(len(self._snakes))
        ]
        for bot, entrant in enumerate(self._settings.entrants):
            self._asked = bot
            if bot in self._users_bots:
                # The last user's bot plays with the last seed, which published tables rest on.
                takes_last = bot == max(self._users_bots) and bot < len(seeds) - 1
                self._users_bots[bot].begin(seeds[bot], seeds[-1] if takes_last else None)
            else:
                self._built_in_bots[bot] = entrant.built_in_bot(seeds[bot])

    def _step(self) -> None:
        game = self._game
        moves: list[Direction | None] = [None] * len(self._snakes)
        for bot, snake in enumerate(self._snakes):
            if snake.alive:
                self._asked = bot
                if bot in self._users_bots:
                    moves[snake.seat] = self._users_bots[bot].move(snake.seat, self._update(snake))
                else:
                    moves[snake.seat] = self._built_in_bots[bot].move(game, snake)
                self._steps_played[bot] += 1
        game.step(*moves)
        self._last_step = (moves, game.take_luck(), [snake.score for snake in game.snakes])

    def _update(self, snake: Snake) -> Any:
        """The last step, which is small on any board, unless it would give away what is hidden."""
        if self._last_step and not hides_anything(self._game):
            return self._last_step
        return self._game.view(snake.seat)

    def _outcome(self, snake: Snake, steps: int) -> str:
        game = self._game
        if not game.over:
            return "unfinished" if snake.alive else "losses"
        if game.winner:
            return "wins" if game.winner is snake else "losses"
        lasted = snake.alive or (not game.living and steps == game.tick)
        return "draws" if lasted and len(game.snakes) > 1 else "losses"
