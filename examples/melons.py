"""Every third apple brings a melon: five points, if you get there before it spoils."""

from greedysnake import Food, Twist


class Melon(Food):
    kind = "melon"
    emoji = "🍉"
    points = 5
    growth = 3
    steps_left = 25


class Melons(Twist):
    """Every third apple brings a melon, which soon spoils."""

    emoji = "🍉"
    melons_served = 0

    def restock(self, game, missing):
        # A melon is extra: it does not take an apple's place.
        return missing + len([food for food in game.food if isinstance(food, Melon)])

    def moved(self, game, strides):
        for melon in [food for food in game.food if isinstance(food, Melon)]:
            melon.steps_left -= 1
            melon.label = str(melon.steps_left)
            if melon.steps_left == 0:
                game.food.remove(melon)
        if game.apples_eaten // 3 > self.melons_served:
            self.melons_served += 1
            game.food += [Melon(cell) for cell in game.draw_cells(1)]
