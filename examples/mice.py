"""Food with legs: mice run from you, so drive them into a corner."""

from greedysnake import DIRECTIONS, Food, Twist


class Mouse(Food):
    emoji = "🐭"
    points = 3

    def flee(self, game):
        def gap(cell):
            return min(game.board.distance(cell, snake.head) for snake in game.snakes)

        def is_empty(cell):
            return game.board.is_free(cell) and not game.food_at(cell) and not game.pieces_at(cell)

        around = [game.board.next_cell(self.cell, way) for way in DIRECTIONS]
        exits = [cell for cell in around if is_empty(cell) and gap(cell) > gap(self.cell)]
        if exits and gap(self.cell) < 6:
            self.move(game, exits[game.roll(len(exits))])


class Mice(Twist):
    """The food runs away. Corner it."""

    emoji = "🐭"
    food_class = Mouse

    def moved(self, game, strides):
        if game.tick % 2 == 0:  # half as fast as a snake
            for food in game.food:
                if isinstance(food, Mouse):
                    food.flee(game)
