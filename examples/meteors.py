"""Draw with the pen: shadows grow, meteors land, and each leaves a gem."""

from greedysnake import Food, Piece, Twist


class Gem(Food):
    emoji = "💎"
    points = 3


class Meteor(Piece):
    height = 12

    def draw(self, pen):
        pen.circle(0, 0, 1.5 - self.height / 12, "#ff450080")
        pen.text("☄️", x=self.height / 4, y=-self.height / 4, size=1.2)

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
    """Keep your head out of the shadows, and pick up the gems."""

    def moved(self, game, strides):
        for meteor in [piece for piece in game.pieces if isinstance(piece, Meteor)]:
            meteor.fall(game)
        if game.tick % 8 == 0:
            game.pieces += [Meteor(cell) for cell in game.draw_cells(1)]
