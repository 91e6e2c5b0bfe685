"""Draw with the pen: the ground glows, a meteor lands, and a gem is left."""

from greedysnake import Food, Piece, Twist


class Gem(Food):
    emoji = "💎"
    points = 3


class Meteor(Piece):
    colour = "orangered"
    height = 12

    def fall(self, game):
        self.height -= 1
        if self.height == 0:
            game.pieces.remove(self)
            for snake in game.living:
                if game.board.span(snake.head, self.cell) <= 1:
                    game.kill(snake, "meteor")
            if game.board.is_free(self.cell) and len(game.food) < 5:
                game.food.append(Gem(self.cell))


class Meteors(Twist):
    """Keep your head off the glowing ground, and pick up the gems."""

    def moved(self, game, strides):
        for meteor in [piece for piece in game.pieces if isinstance(piece, Meteor)]:
            meteor.fall(game)
        if game.tick % 8 == 0:
            game.pieces += [Meteor(cell) for cell in game.draw_cells(1)]

    def draw(self, game, pen):
        for meteor in [piece for piece in game.pieces if isinstance(piece, Meteor)]:
            (x, y), height = meteor.cell, meteor.height
            pen.rectangle(x - 1.5, y - 1.5, 3, 3, f"rgba(255, 69, 0, {0.8 - height / 20})")
            pen.text("☄️", x + height / 3, y - height / 3, size=1.5)
