"""A snake of your own: each quick meal is worth one point more than the last."""

from greedysnake import Snake, Twist


class Dragon(Snake):
    colour = "crimson"
    head_colour = "orange"
    streak = 0
    fire = 0  # steps until the streak is lost

    def eat(self, food):
        self.streak += 1
        self.fire = 18
        self.score += food.points * self.streak

    def cool(self):
        self.fire = max(self.fire - 1, 0)
        if self.fire == 0:
            self.streak = 0

    def draw(self, pen):
        if self.streak:
            pen.text("🔥", y=-0.7, size=0.4 + self.fire / 18)
            pen.text(self.streak + 1, y=-0.6, colour="black")


class Dragons(Twist):
    """Eat again before your fire goes out, for more and more points."""

    emoji = "🐉"
    snake_class = Dragon

    def moved(self, game, strides):
        for snake in game.living:
            if isinstance(snake, Dragon):
                snake.cool()
