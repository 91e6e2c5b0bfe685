"""A file of a user's Python, as a mod."""

import pytest

from greedysnake import TWISTS, Game, Level, Replay, Rules
from greedysnake.engine.mod import MODS, Mod, ModError
from greedysnake.engine.twist import describe

FEAST = '''\
from greedysnake import Food, Snake


class Glutton(Snake):
    def eat(self, food):
        self.score += food.points * len(self.body)


class Melon(Food):
    """Worth five."""

    points = 5


class Lazy:
    def move(self, game, snake):
        return None
'''


@pytest.fixture(autouse=True)
def tidy():
    yield
    for mod in list(MODS.values()):
        mod.uninstall()


@pytest.mark.parametrize("source", [FEAST, "\ufeff" + FEAST.replace("\n", "\r\n")])
def test_snakes_and_food_need_no_twist_to_play_and_replay(source):
    mod = Mod("Feast.py", source)
    mod.install()
    assert (list(mod.bots), mod.version) == (["Lazy"], Mod("feast.py", FEAST).version)
    assert describe(TWISTS["feast"]) == ("Feast", "Worth five.")
    game = Level(["..>*", "....", "....", "...."], twists=["feast"], goal=99).new_game()
    game.step()
    assert Replay.parse(str(game.replay())).run().snakes[0].score == 20
    assert type(Game(Rules(twists=["feast"])).food[0]).__name__ == "Melon"


def test_a_new_version_takes_the_old_ones_place():
    for name in ("One", "Two"):
        Mod("a.py", f"from greedysnake import Twist\nclass {name}(Twist): pass").install()
    assert ("one" in TWISTS, "two" in TWISTS) == (False, True)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = 1\ny = (", "a.py, line 2: SyntaxError"),
        ("def f():\n    return 1 / 0\nf()", "a.py, line 2: ZeroDivisionError"),
        ("from greedysnake import *\n\nRules(1)", "a.py, line 3: ValueError: width must"),
        ("from greedysnake import *\nclass Zen(Twist): pass", "a.py, line 2: there is a twist"),
        (
            "from greedysnake import *\nclass A(Snake):\n color = 'red'",
            "3: the game spells",
        ),
        ("#" * 200_001, "a.py: it has over 200,000"),
    ],
    ids=range(6),
)
def test_a_fault_names_the_users_file_line_and_cause(source, words):
    with pytest.raises(ModError, match=words):
        Mod("a.py", source).install()
    assert not MODS
