"""A tab without a browser: the real navigator and modes, on stand-ins for storage and history."""

import itertools
import json

from greedysnake import DOWN, LEFT, RIGHT, UP
from greedysnake.play.autopilot.mode import AutopilotMode
from greedysnake.play.campaign.mode import CampaignMode
from greedysnake.play.daily.mode import DailyMode
from greedysnake.play.editor.mode import open_mode as open_editor
from greedysnake.play.level.mode import LevelMode
from greedysnake.play.match.mode import MatchMode
from greedysnake.play.navigator import Navigator
from greedysnake.play.race.mode import RaceMode
from greedysnake.play.replay.mode import ReplayMode
from greedysnake.play.settings import OPTIONS, read_query
from greedysnake.play.solo.mode import SoloMode
from greedysnake.play.storage.backup import Import, export_text
from greedysnake.play.storage.migration import migrate
from greedysnake.play.storage.preferences import Preferences
from greedysnake.play.storage.records import Records
from greedysnake.play.storage.store import Store

_CLASSES = (AutopilotMode, CampaignMode, DailyMode, LevelMode, MatchMode, RaceMode, ReplayMode)
MODES = {mode.name: mode for mode in (*_CLASSES, SoloMode)} | {"editor": open_editor}
SMALL = "?width=4&height=4&seed=1"
_CIRCUIT = (">>>v", "^<<v", ">>^v", "^<<<")
_WAYS = {"^": UP, "v": DOWN, "<": LEFT, ">": RIGHT}
COUNT = itertools.count()


class Device(dict):
    """Its local storage, which holds `room` characters, and its calendar."""

    room = float("inf")
    day = "2030-01-01"
    _used = None

    def put(self, key, text):
        if self.room != float("inf"):
            if self._used is None:
                self._used = sum(len(k) + len(t) for k, t in self.items())
            more = len(text) - len(self[key]) if key in self else len(key) + len(text)
            if self._used + more > self.room:
                return False
            self._used += more
        else:
            self._used = None
        self[key] = text
        return True

    def remove(self, key):
        if key in self and self._used is not None:
            self._used -= len(key) + len(self[key])
        self.pop(key, None)

    def keys_from(self, prefix):
        return sorted(key for key in self if key.startswith(prefix))

    def items_of(self, kind):
        return [json.loads(self[key]) for key in self.keys_from(kind)]

    def scores(self, kind):
        return [item["score"] for item in self.items_of(kind)]


class History:
    def __init__(self, address):
        self.entries, self.at = [(address, "")], 0

    @property
    def address(self):
        return self.entries[self.at][0]

    def read(self):
        query, _, fragment = self.address.partition("#")
        return read_query(query.lstrip("?")), fragment, self.entries[self.at][1]

    def write(self, address, beside, *, push):
        if push:
            self.at += 1
            self.entries[self.at :] = [None]
        self.entries[self.at] = (address, beside)


class FakeTab:
    def __init__(self, device=None, address=SMALL, *, touch=False):
        self.device = Device() if device is None else device
        self.history, self._touch = History(address), touch
        self._arrive()

    def _arrive(self):
        self.store = Store(self.device, json.loads)
        self.records = Records(self.store, self._time, lambda: f"{next(COUNT):08x}")
        migrate(self.store)
        self.preferences = Preferences(self.store, touch=self._touch)
        self.refusals, self.mounted, self._clock = [], None, itertools.count(0, 20)
        self.navigator = Navigator(self, self.history, self.records, self.preferences)
        self.navigator.follow_address()

    def _time(self):
        return f"{self.device.day}T00:00:00.{next(COUNT):09d}Z"

    # What the navigator asks of a page.

    def load(self, _names, then):
        then()

    def open_mode(self, navigator, place):
        return MODES[place[0]](navigator, place[1])

    def mount(self, mode):
        self.mounted = mode

    def refuse(self, error):
        self.refusals.append(error)

    def now(self):
        return 0

    def random_seed(self):
        return next(COUNT)

    # What a player does.

    @property
    def mode(self):
        return self.navigator.mode

    @property
    def session(self):
        return self.mode.session

    def go(self, name, argument=""):
        self.navigator.go(name, argument)
        return self

    def change(self, **values):
        changed = tuple(option for option in OPTIONS if option.name in values)
        self.navigator.configure(self.navigator.settings.updated(values), changed)
        return self

    def reload(self):
        self.navigator.pause()
        self._arrive()
        return self

    def travel(self, entries):
        self.history.at += entries
        self.navigator.follow_address()
        return self

    def frame(self):
        self.navigator.frame(next(self._clock))

    def wind(self, until):
        for _ in range(50_000):
            if until():
                return self
            self.frame()
        raise AssertionError("the game never got there")

    def eat(self, score):
        """Circle the 4x4 board until the score is reached, then pause."""
        self.mode.start()
        session = self.session
        while session.snake.score < score:
            x, y = session.snake.head
            if _WAYS[_CIRCUIT[y][x]] is not session.snake.direction:
                self.mode.turn(_WAYS[_CIRCUIT[y][x]])
            self.frame()
            assert session.snake.death is None
        self.mode.pause()
        return self

    def finish(self, score):
        self.eat(score).mode.reset()
        return self

    def export(self):
        return export_text(self.store)

    def take_in(self, text):
        merging = Import(self.records, text)
        list(merging.steps())
        self.navigator.refresh()
        return merging
