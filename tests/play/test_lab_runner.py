"""The Lab's runner, its messages and its session, with no browser between them."""

import copy
import itertools
import json
from pathlib import Path

import pytest

from greedysnake import DOWN, LEFT, UP, mark
from greedysnake.engine.mod import MODS
from greedysnake.play.lab import session as lab_session
from greedysnake.play.lab.messages import is_well_formed
from greedysnake.play.lab.picture import PictureReader
from greedysnake.play.lab.runner import Runner
from greedysnake.play.lab.session import LabSession
from greedysnake.play.settings import Settings
from support.lab import CIRCLER

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
LUCKY = """import random
from greedysnake import DIRECTIONS
class Lucky:
    def move(self, game, snake):
        return random.choice(DIRECTIONS)
"""


@pytest.fixture(autouse=True)
def uninstalled():
    yield
    for mod in list(MODS.values()):
        mod.uninstall()


def ask(do, source, players=(), seed=1):
    request = {"do": do, "source": source, "file": "mine.py", "players": players, "seed": seed}
    return [
        json.loads(json.dumps(it)) for it in Runner(len, itertools.count().__next__).handle(request)
    ]


class Played:
    """A session whose requests are answered between frames."""

    def __init__(self, source, players=(), seed=1):
        self.requests = [
            {"do": "play", "source": source, "file": "mine.py", "players": players, "seed": seed}
        ]
        self.session = LabSession(Settings.from_query("speed=100"), self.requests.append)
        self._runner = Runner(lambda text: self.session.take({"is": "printed", "text": text}), int)
        self.answer()

    def answer(self):
        while self.requests:
            for message in map(
                json.loads, map(json.dumps, self._runner.handle(self.requests.pop()))
            ):
                assert is_well_formed(message)
                assert self.session.expects(message)
                self.session.take(message)

    def wind_to(self, tick):
        while self.session.game.tick < tick and self.session.running:
            self.session.advance(25)
            self.answer()
        return self.session


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda file: file.stem)
def test_every_example_can_be_pictured(example):
    session = Played(example.read_text("utf-8"), ["normal", "hard"]).wind_to(60)
    assert session.game.tick > 0
    assert not session.has_failed


@pytest.mark.parametrize(
    ("source", "wanted", "players"),
    [
        ("", [], ["you"]),
        (CIRCLER, [], ["Circler"]),
        (LUCKY + CIRCLER, [], ["Lucky", "Circler"]),
        ("from greedysnake import Twist\nclass T(Twist): pass\n" + CIRCLER, [], ["you", "Circler"]),
        (CIRCLER, ["Renamed", "hard"], ["Circler"]),
        (CIRCLER, ["hard", "you"], ["hard", "you"]),
    ],
)
def test_the_players_suit_the_file_unless_they_are_chosen(source, wanted, players):
    assert ask("play", source, wanted)[0]["players"] == players


def test_a_turn_made_while_a_step_is_on_its_way_follows_that_step():
    played = Played("")
    played.session.turn(UP)
    played.session.turn(LEFT)
    played.session.turn(DOWN)  # one too many
    heads = [played.wind_to(tick).snake.head for tick in (1, 2, 3)]
    assert heads == [(4, 7), (3, 7), (2, 7)]


def test_a_person_goes_on_from_the_latest_step_and_the_oldest_are_forgotten(monkeypatch):
    monkeypatch.setattr(lab_session, "MOST_KEPT", 1500)
    played = Played("")
    played.session.start()
    session = played.wind_to(8)
    session.seek(0)
    assert 0 < session.game.tick == session.first < 8
    session.start()
    assert (session.state, session.game.tick) == ("countdown", 8)
    session.seek(9)
    played.answer()
    assert (session.state, session.game.tick) == ("paused", 9)


def test_the_worst_game_of_a_table_plays_the_same_again():
    table = ask("table", LUCKY, ["Lucky", "easy"])[-2]
    assert table == ask("table", LUCKY, ["Lucky", "easy"])[-2]
    assert table["games"] == 100
    session = Played(LUCKY, ["Lucky", "easy"], table["worst"]).wind_to(2000)
    assert (session.winner, session.snake.score) == (1, table["rows"][0][4])


def test_a_table_that_fails_names_the_game():
    source = "class B:\n    def move(self, game, snake):\n        1 / game.food[0].cell[0]\n"
    *_, table, error, _ = ask("table", source)
    assert (error["line"], table["worst"]) == (3, table["games"] + 1)
    assert Played(source, seed=table["worst"]).wind_to(99).has_failed


@pytest.mark.parametrize(
    "source",
    [
        "import greedysnake\nclass T(greedysnake.Twist):\n    def begin(self): pass",
        "class B:\n    x = 1\n    def move(self, game, snake): return 'up'",
        "n = 0\nwhile True:\n    n = 1 / n",
    ],
)
def test_a_fault_gives_its_line_even_if_it_shows_outside_the_file(source):
    error = ask("play", source)[-2]
    assert error["line"] == 3
    assert error["traceback"].count("File") == 1


def test_a_mark_does_nothing_outside_the_lab_but_is_checked_alike():
    ask("play", "")
    assert mark((1, 2), "red", 5) is None
    with pytest.raises(ValueError, match="a marked cell"):
        mark("here")


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from places(value[key])


def test_a_damaged_picture_is_refused_or_can_be_read():
    source = "from greedysnake import Food\nclass F(Food):\n    shape, emoji = 'star', 'x'\n"
    picture, refused = ask("play", source)[1], 0
    for place in range(len(list(places(picture)))):
        for junk in (None, True, -1, 0, 10**12, 0.5, "x", "x" * 201, [], [[]], {}):
            damaged = copy.deepcopy(picture)
            owner, key = list(places(damaged))[place]
            owner[key] = junk
            if is_well_formed(damaged):
                PictureReader().read(damaged)
            else:
                refused += 1
    assert refused > 500
    assert not Played("").session.expects(picture)  # well formed, but nobody asked for it


def test_a_snake_with_no_cell_to_come_from_does_not_glide():
    picture, reader = ask("play", "")[1], PictureReader()
    picture["snakes"][0].update(body=[5], way_before=0, vacated=None)
    reader.read(picture)
    assert reader.game.snakes[0].stride is None
