"""A teacher's mod, and ways to spoil it."""

from contextlib import contextmanager

from greedysnake.engine.mod import MODS
from greedysnake.mods.watched import WatchedMods

MELONS = '''\
from greedysnake import *


class Melon(Food):
    points = 5
    emoji = "🍉"


class Glutton(Snake):
    def eat(self, food):
        self.score += food.points * len(self.body)


class Cactus(Piece):
    symbol = "y"
    solid = True

    def draw(self, pen):
        pen.text("🌵", size=0.85)


class Melons(Twist):
    """Melons for gluttons."""

    emoji = "🍉"
    snake_class = Glutton
    food_class = Melon
    pieces = (Cactus,)

    def moved(self, game, strides):
        pass


class Greedy:
    def move(self, game, snake):
        x, y = [food.cell for food in game.food if isinstance(food, Melon)][0]
        safe = [way for way in DIRECTIONS if game.is_safe(snake, way)] or [snake.direction]
        head_x, head_y = snake.head
        return min(safe, key=lambda way: abs(head_x + way.dx - x) + abs(head_y + way.dy - y))
'''
LEVEL = "twists: melons\n..........\n...>.*..*.\n.....y....\n..........\n"
BAD_HOOK = MELONS.replace("        pass", "        1 / 0")  # on line 31
BAD_BOT = MELONS.replace("= snake.head", "= snake.hed")  # on line 38


def save(folder, source=MELONS):
    (folder / "melons.py").write_text(source, encoding="utf-8")
    return folder / "melons.py"


@contextmanager
def watching(file):
    """Yields the mods, and the lines that the terminal is shown."""
    lines = []
    mods = WatchedMods([file], lines.append)
    try:
        mods.read()
        with mods.following():
            yield mods, lines
    finally:
        uninstall()


def uninstall():
    for mod in list(MODS.values()):
        mod.uninstall()
