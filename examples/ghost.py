"""A ghost drifts after the leader. An apple freezes it: bite it then, for five points."""

from greedysnake import DIRECTIONS, Piece, Twist


class Ghost(Piece):
    frozen = 0  # steps

    def chase(self, game, snake):
        self.frozen = max(self.frozen - 1, 0)
        self.emoji = "🧊" if self.frozen else "👻"
        if game.tick % 2 == 0 and not self.frozen and self.cell != snake.head:
            cells = [game.board.next_cell(self.cell, way) for way in DIRECTIONS]
            self.move(game, min(cells, key=lambda cell: game.board.distance(cell, snake.head)))

    def meet(self, game, snake):
        if snake.head == self.cell and self.frozen:
            snake.score += 5
            self.move(game, (0, 0))
        elif snake.head == self.cell:
            game.kill(snake, "ghost")


class Haunted(Twist):
    """A ghost chases the leader. Eat an apple to freeze it, then eat the ghost."""

    def begin(self, game):
        self.ghost = Ghost((0, 0), emoji="👻")
        game.pieces.append(self.ghost)

    def moved(self, game, strides):
        if any(stride.food for stride in strides):
            self.ghost.frozen = 10
        self.ghost.chase(game, max(game.living or game.snakes, key=lambda snake: snake.score))
        for snake in game.living:
            self.ghost.meet(game, snake)
