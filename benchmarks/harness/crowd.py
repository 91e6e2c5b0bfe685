"""A field of 40 with as much food as it can hold. It runs on both interpreters."""

from greedysnake import Game, Rules, Terms
from greedysnake.bots import RIVALS
from greedysnake.engine.online.games import PredictedGame
from greedysnake.engine.remains import MOST, Remains

SEATS = 40
APPLES = 60


class Crowd:
    def __init__(self) -> None:
        terms = Terms(lives=0, remains=2)
        self.game = Game(Rules(80, 60, apples=APPLES), 1, players=SEATS, terms=terms)
        self.bots = [RIVALS[("easy", "normal", "hard")[seat % 3]](seat) for seat in range(SEATS)]

    def feed(self) -> None:
        game = self.game
        game.food += [Remains(cell) for cell in game.draw_cells(APPLES + MOST - len(game.food))]

    def think(self) -> None:
        game = self.game
        self.moves = [b.move(game, s) if s.alive else None for b, s in zip(self.bots, game.snakes)]  # noqa: B905

    def step(self) -> None:
        self.game.step(*self.moves)

    def predict(self) -> None:
        guess = PredictedGame.of(self.game, self.game.living[0].seat)
        for _ in range(3):
            if not guess.over:
                guess.step()

    def rest(self) -> None:
        """What measuring itself costs."""
