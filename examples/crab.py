"""The smallest mod: a snake that cannot turn left. Three rights make a left."""

from greedysnake import Snake


class Crab(Snake):
    """You can only turn right, and each apple is worth three points."""

    colour = "tomato"
    emoji = "🦀"

    def steer(self, move):
        return None if move is self.direction.left else move

    def eat(self, food):
        self.score += 3 * food.points
