"""The lessons, in order. Each starter is a whole mod, so it plays before it is changed."""

from __future__ import annotations

from ..messages import YOU


class Lesson:
    """Its name is that of its check, its words and what is stored of it."""

    def __init__(self, name: str, starter: str, players: tuple[str, ...] = (YOU,)) -> None:
        self.name = name
        self.starter = starter
        self.players = list(players)  # on the live board


_COLOUR = """from greedysnake import Snake


class MySnake(Snake):
    colour = "skyblue"
"""

_INSTANCES = """from greedysnake import Food, Twist


class Gem(Food):
    shape = "diamond"


class Treasure(Twist):
    def begin(self, game):
        ruby = Gem((8, 8), "red")
        game.food.append(ruby)
"""

_METHODS = """from greedysnake import Snake


class MySnake(Snake):
    def size(self):
        return 0

    def draw(self, pen):
        pen.text(self.size(), y=-1, size=1)
"""

_SUBCLASSES = """from greedysnake import Food


class Cherry(Food):
    emoji = "🍒"
    points = 2
    growth = 3
"""

_OVERRIDING = """from greedysnake import Food, Snake


class Cherry(Food):
    emoji = "🍒"
    points = 2


class Glutton(Snake):
    colour = "hotpink"
"""

_SEVERAL = """from greedysnake import Snake


class Collector(Snake):
    basket = []

    def eat(self, food):
        super().eat(food)
        self.basket.append("🍎")

    def draw(self, pen):
        pen.text("".join(self.basket), y=1)
"""

_COMPOSITION = """from greedysnake import Snake


class Battery:
    def __init__(self):
        self.level = 0

    def charge(self):
        self.level = min(self.level + 1, 5)

    def draw(self, pen):
        pen.rectangle(-1, -1.2, 2, 0.5, "black")
        pen.rectangle(-1, -1.2, self.level * 0.4, 0.5, "lime")


class Robot(Snake):
    colour = "silver"

    def __init__(self, body, direction):
        super().__init__(body, direction)

    def eat(self, food):
        super().eat(food)

    def draw(self, pen):
        pen.text("🤖", size=1)
"""

_TWIST = """from greedysnake import Piece, Twist


class Cactus(Piece):
    emoji = "🌵"
    solid = True


class Desert(Twist):
    def begin(self, game):
        self.plant(game)

    def plant(self, game):
        for cell in game.draw_cells(1):
            game.pieces.append(Cactus(cell))

    def moved(self, game, strides):
        for stride in strides:
            print(game.tick, stride.food)
"""

_BOT = """from greedysnake import DIRECTIONS


class MyBot:
    def move(self, game, snake):
        apple = game.food[0].cell

        def cost(way):
            cell = game.landing(snake.head, way)
            return 0

        safe = [way for way in DIRECTIONS if game.is_safe(snake, way)]
        return min(safe, key=cost, default=None)
"""

_DUEL = """from greedysnake import DIRECTIONS


class MyBot:
    def move(self, game, snake):
        apple = game.food[0].cell
        rival = game.snakes[snake.seat - 1]

        def cost(way):
            cell = game.landing(snake.head, way)
            total = game.board.distance(cell, apple)
            return total

        safe = [way for way in DIRECTIONS if game.is_safe(snake, way)]
        return min(safe, key=cost, default=None)


def territory(game, mine, theirs):
    board = game.board
    reached = [[False] * board.width for _ in range(board.height)]
    reached[mine[1]][mine[0]] = True
    queue = [(theirs, -1), (mine, 1)]
    for cell, side in queue:
        for way in DIRECTIONS:
            x, y = beside = board.next_cell(cell, way)
            if board.is_free(beside) and not reached[y][x]:
                reached[y][x] = True
                queue.append((beside, side))
    return sum([side for cell, side in queue])
"""

LESSONS = (
    Lesson("colour", _COLOUR),
    Lesson("instances", _INSTANCES),
    Lesson("methods", _METHODS),
    Lesson("subclasses", _SUBCLASSES),
    Lesson("overriding", _OVERRIDING),
    Lesson("several", _SEVERAL, (YOU, "easy")),
    Lesson("composition", _COMPOSITION),
    Lesson("twist", _TWIST),
    Lesson("bot", _BOT, ("MyBot",)),
    Lesson("duel", _DUEL, ("MyBot", "normal")),
)


def number_in(argument: str) -> int:
    """From the Lab's argument, or 0 if it is no lesson's. An unknown lesson is the first."""
    if not argument.startswith("lesson"):
        return 0
    known = [f"lesson:{index + 1}" for index in range(len(LESSONS))]
    return known.index(argument) + 1 if argument in known else 1
