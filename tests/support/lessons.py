"""For each lesson, an answer and some plausible wrong ones, as changes to its starter."""

from greedysnake.play.lab.lessons.course import LESSONS

GEMS = "        game.food.append(ruby)\n"
MELON = '\n\nclass Melon(Cherry):\n    emoji = "🍉"\n    points = 5\n'
EAT = "\n    def eat(self, food):\n        self.score += 2 * food.points\n"
INIT = "    def __init__(self, body, direction):\n        super().__init__(body, direction)\n"
OWN_BASKET = INIT + "        self.basket = []\n"
HEAD_ON = (
    "            if game.board.distance(cell, rival.head) == 1:\n                total += 100\n"
)
TERRITORY = "            total -= territory(game, cell, rival.head)\n"

# Pairs of old and new text. With no old text, the new goes at the end.
ANSWERS = {
    "colour": [('"skyblue"', '"purple"\n    head_colour = "orange"')],
    "instances": [("", '        game.food += [Gem((9, 4), "blue"), Gem((12, 9), "green")]\n')],
    "methods": [("return 0", "return len(self.body)")],
    "subclasses": [("", MELON)],
    "overriding": [("", EAT)],
    "several": [("    basket = []\n", OWN_BASKET)],
    "composition": [
        (INIT, INIT + "        self.battery = Battery()\n"),
        ("super().eat(food)\n", "super().eat(food)\n        self.battery.charge()\n"),
        ("", "        self.battery.draw(pen)\n"),
    ],
    "twist": [
        ("print(game.tick, stride.food)", "if stride.food:\n                self.plant(game)")
    ],
    "bot": [("return 0", "return game.board.distance(cell, apple)")],
    "duel": [("            return total\n", HEAD_ON + TERRITORY + "            return total\n")],
}

# A lesson, a change to its answer, and the word for what the check then sees.
MISTAKES = [
    ("colour", "head_colour", "headcolour", "value"),
    ("colour", "MySnake(Snake)", "MySnake", "value"),
    ("instances", '[Gem((9, 4), "blue"), Gem((12, 9), "green")]', "[ruby, ruby]", "gems"),
    ("instances", "(9, 4)", "(8, 8)", "places"),
    ("instances", '"blue"', '"red"', "colours"),
    ("methods", "len(self.body)", "3", "size"),
    ("methods", "len(self.body)", "self.score + 3", "size"),
    ("methods", "return len(self.body)", "print(len(self.body))", "size"),
    ("subclasses", "Melon(Cherry)", "Melon(Food)", "parent"),
    ("subclasses", "points = 5", "point = 5", "points"),
    ("subclasses", "points = 5", "points = 5\n    growth = 1", "growth"),
    ("subclasses", '    emoji = "🍉"\n', "", "look"),
    ("subclasses", MELON, MELON + "\n\nclass Pear(Food):\n    pass\n", "unused"),
    ("overriding", "2 * food.points", "4", "double"),
    ("overriding", "score +=", "score =", "double"),
    ("overriding", "def eat", "def eats", "double"),
    ("several", "self.basket = []", "Collector.basket = []", "baskets"),
    ("several", 'self.basket.append("🍎")', 'self.basket = ["🍎"]', "baskets"),
    ("composition", "self.battery = Battery()", "self.battery = Battery", "value"),
    ("composition", "        self.battery = Battery()", "\n    battery = Battery()", "shared"),
    ("composition", "battery.charge()", "battery.charge", "level"),
    ("composition", "        self.battery.draw(pen)\n", "", "unseen"),
    ("twist", "if stride.food:", "if stride:", "fast"),
    ("twist", "if stride.food:", "if game.apples_eaten:", "fast"),
    ("bot", "distance(cell,", "distance(snake.head,", "slow"),
    ("bot", " if game.is_safe(snake, way)", "", "crashed"),
    ("duel", HEAD_ON, "", "wins"),
    ("duel", TERRITORY, "", "wins"),
]
NUMBERS = {lesson.name: index + 1 for index, lesson in enumerate(LESSONS)}


def changed(source, old, new):
    assert old in source
    return source.replace(old, new) if old else source + new


def answer_to(name):
    source = LESSONS[NUMBERS[name] - 1].starter
    for old, new in ANSWERS[name]:
        source = changed(source, old, new)
    return source
