"""Plays one game."""

import hashlib
from collections.abc import Sequence
from typing import Any

from ..engine.direction import Direction
from ..engine.mod_guard import StopGameError
from ..engine.names import LONGEST_NAME, write_names
from ..engine.online.games import ServerGame
from ..engine.snake import Snake
from .entrant import ArenaError
from .forfeits import ForfeitError
from .players import ArenaPlayer, Seating
from .results import BotResult, Forfeit, GameResult
from .settings import ArenaSettings


class GameRunner:
    def __init__(self, settings: ArenaSettings, seed: int, players: Sequence[ArenaPlayer]) -> None:
        """`players` has one for each entrant, whether or not it is in this game."""
        self._settings = settings
        self._seed = seed
        self._lineup = settings.schedule.lineup(seed)
        self._players = players
        self._names = [_short(settings.entrants[bot].label) for bot in self._lineup]
        self._begun: list[ArenaPlayer] = []
        self._steps_played = [0] * len(self._lineup)
        self._last_step: tuple[Any, ...] = ()
        self._asked = 0  # the bot that was called last
        self._forfeit: Forfeit | None = None

    def play(self) -> GameResult:
        try:
            # This kind of game notes its luck, for the bots' own games.
            self._game = game = ServerGame.of(self._settings.new_game(self._seed))
            self._begin()
            while not (game.over or game.tick >= self._settings.max_steps or self._is_complete()):
                self._step()
        except ForfeitError as error:
            self._forfeit = Forfeit(self._asked, str(error), error.trace)
        except StopGameError as error:
            raise ArenaError(f"{error} (at seed {self._seed})") from None
        for player in self._begun:
            player.end()
        return GameResult(self._seed, game.tick, self._results(), self._replay(), self._forfeit)

    def _begin(self) -> None:
        bots = sorted(self._lineup)
        # Hashed, so that the bots' luck repeats without their holding the game's seed.
        seeds = {
            bot: int.from_bytes(hashlib.sha256(f"{self._seed} {bot}".encode()).digest()[:4])
            for bot in bots
        }
        from_files = [bot for bot in bots if self._settings.entrants[bot].path]
        for bot in bots:
            self._asked = bot
            # The last user's bot plays with the last seed, which published tables rest on.
            takes_last = from_files[-1:] == [bot] != bots[-1:]
            playing_seed = seeds[bots[-1]] if takes_last else None
            seat = self._lineup.index(bot)
            self._players[bot].begin(
                Seating(self._game, seat, self._names, seeds[bot], playing_seed)
            )
            self._begun.append(self._players[bot])

    def _step(self) -> None:
        game = self._game
        moves: list[Direction | None] = [None] * len(game.snakes)
        living = [player for player in self._begun if game.snakes[player.seat].alive]
        for player in living:
            player.ask()
        for player in living:
            self._asked = self._lineup[player.seat]
            moves[player.seat] = player.answer(self._last_step)
        game.step(*moves)
        for player in living:
            self._steps_played[player.seat] += 1
        self._last_step = (moves, game.take_luck(), [snake.score for snake in game.snakes])

    def _is_complete(self) -> bool:
        """A level's goal is for a snake alone."""
        level = self._settings.level
        return bool(level and len(self._lineup) == 1 and level.is_complete(self._game))

    def _results(self) -> tuple[BotResult, ...]:
        snakes, steps = self._game.snakes, self._steps_played
        outcomes = [self._outcome(snake) for snake in snakes]
        merits = [
            (outcome != "forfeits", outcome == "wins", snake.alive, steps[snake.seat])
            for snake, outcome in zip(snakes, outcomes, strict=True)
        ]
        return tuple(
            BotResult(
                bot=self._lineup[seat],
                seat=seat,
                outcome=outcomes[seat],
                rank=1 + sum(merit > merits[seat] for merit in merits),
                score=snake.score,
                steps=steps[seat],
                death=snake.death,
                killer=snake.killer,
            )
            for seat, snake in enumerate(snakes)
        )

    def _outcome(self, snake: Snake) -> str:
        game = self._game
        if self._forfeit:
            return "forfeits" if self._forfeit.bot == self._lineup[snake.seat] else "walkovers"
        if self._is_complete():
            return "wins"
        if not game.over:
            return "unfinished" if snake.alive else "losses"
        if game.winner:
            return "wins" if game.winner is snake else "losses"
        lasted = snake.alive or (not game.living and self._steps_played[snake.seat] == game.tick)
        return "draws" if lasted and len(game.snakes) > 1 else "losses"

    def _replay(self) -> str:
        replay = self._game.replay()
        write_names(replay, [(0, seat, name) for seat, name in enumerate(self._names)])
        if self._settings.level:
            replay.fields["level"] = self._settings.level.link_text()
        return str(replay)


def _short(name: str) -> str:
    """The end of a long path says more than its start."""
    return name if len(name) <= LONGEST_NAME else "…" + name[1 - LONGEST_NAME :]
