"""A random walk through the navigator, in up to three tabs of one device."""

import itertools

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from greedysnake import DIRECTIONS, Level
from greedysnake.play.lineup import Contestant
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.recorded_mode import RecordedMode
from greedysnake.play.settings import Settings
from greedysnake.play.storage.records import BEST, game_id
from support import fake_tab
from support.fake_tab import Device, FakeTab

LEVEL = Level(["..>*.*", "...*..", "......", "......"], goal=9).link_text()
RIVALS = [Contestant(0, "arrows"), Contestant(1, "easy")]
PLAN = MatchPlan(Settings.from_query("width=10&height=6&apples=9"), RIVALS, 2).as_query()
PLACES = [
    ("solo", ""),
    ("level", LEVEL),
    ("campaign", "1"),
    ("daily", ""),
    ("match", PLAN),
    ("autopilot", ""),
    ("editor", ""),
    ("editor", "test:" + LEVEL),
    ("replay", "damaged"),
]
CHANGES = [
    {"head": "#123456"},
    {"shape": "round"},
    {"width": 8},
    {"width": 6},
    {"twists": ("portals",)},
    {"twists": ()},
    {"seed": 7},
    {"seed": None},
]


def screen(tab):
    look = tab.session.settings
    return tab.navigator.route.places[-1], tab.session.game.rules, look["head"], look["shape"]


def position(tab):
    """Of a game in progress. Anything else starts afresh."""
    is_kept = isinstance(tab.mode, RecordedMode) and not tab.session.finished
    return str(tab.session.game) if is_kept and tab.session.game.tick else None


class Walk(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        fake_tab.COUNT = itertools.count()  # so that equal walks get equal seeds
        self.device = Device()
        self.tabs = [FakeTab(self.device, "?width=6&height=6&apples=9")]
        self.exports = []
        self.in_progress = {}  # steps, by game
        self.ended = set()
        self.seen = {}  # the screen, by tab and entry of its history

    @property
    def tab(self):
        return self.tabs[-1]

    def note_the_game(self):
        mode, session = self.tab.mode, self.tab.session
        if isinstance(mode, RecordedMode) and session.game.tick:
            self.in_progress[game_id(mode.slot.name)] = session.game.tick
            if session.finished:
                self.end(mode)

    def end(self, mode):
        self.in_progress.pop(game_id(mode.slot.name), None)
        if mode.session.finished or mode.session.snake.score:
            self.ended.add(game_id(mode.slot.name))

    @rule(place=st.sampled_from(PLACES))
    def open_a_mode(self, place):
        self.tab.go(*place)

    @precondition(lambda self: self.tab.session.game.tick and not self.tab.session.lineup)
    @rule(name=st.sampled_from(["replay", "race"]))
    def watch_or_race(self, name):
        self.tab.go(name, str(self.tab.session.replay()))

    @rule(turns=st.lists(st.sampled_from(DIRECTIONS), min_size=1, max_size=4))
    def play(self, turns):
        self.tab.mode.start()
        session = self.tab.session
        for turn in turns:
            goal = session.game.tick + 1
            self.tab.mode.turn(turn)
            self.tab.wind(lambda goal=goal: not session.running or session.game.tick >= goal)
        self.tab.navigator.pause()
        self.tab.frame()
        self.note_the_game()

    @rule()
    def give_up(self):
        if isinstance(self.tab.mode, RecordedMode):
            self.end(self.tab.mode)
        self.tab.mode.reset()

    @rule(change=st.sampled_from(CHANGES))
    def change_a_setting(self, change):
        before, session = self.tab.mode, self.tab.session
        self.tab.change(**change)
        assert self.tab.mode is before
        if "head" in change or "shape" in change:
            assert self.tab.session is session

    @rule()
    def leave(self):
        self.tab.navigator.leave()

    @rule(entries=st.sampled_from([-2, -1, 1]))
    def back_or_forward(self, entries):
        at = self.tab.history.at + entries
        if 0 <= at < len(self.tab.history.entries):
            assert screen(self.tab.travel(entries))[1] == self.seen[id(self.tab), at][1]
            assert self.tab.mode.name == self.seen[id(self.tab), at][0][0]

    @rule()
    def reload(self):
        before, game = screen(self.tab), position(self.tab)
        is_replay = self.tab.mode.name == "replay"  # which opens in its own look again
        assert screen(self.tab.reload())[: 2 if is_replay else 4] == before[: 2 if is_replay else 4]
        assert game is None or position(self.tab) == game

    @rule()
    def second_tab(self):
        self.tab.navigator.pause()
        game, first = position(self.tab), self.tab
        self.tabs = [*self.tabs[-2:], FakeTab(self.device, first.history.address)]
        assert screen(self.tab)[:2] == screen(first)[:2]
        assert game is None or position(self.tab) == game

    @rule()
    def switch_tab(self):
        self.tab.navigator.pause()
        self.tabs.insert(0, self.tabs.pop())
        self.tab.navigator.refresh()

    @rule()
    def resume_from_the_records(self):
        for save in self.tab.records.unfinished()[:1]:
            self.tab.navigator.resume(save)
            assert (self.tab.mode.slot.name, self.tab.session.game.tick) == (save.name, save.steps)

    @rule()
    def export(self):
        self.exports.append(self.tab.export())

    @precondition(lambda self: self.exports)
    @rule(data=st.data())
    def take_in(self, data):
        assert self.tab.take_in(data.draw(st.sampled_from(self.exports))).disproved == 0

    @invariant()
    def the_address_is_the_screen(self):
        self.tab.navigator.frame(0)
        assert self.tab.mounted is self.tab.mode
        assert self.tab.history.address == self.tab.navigator.route.address
        self.seen[id(self.tab), self.tab.history.at] = screen(self.tab)

    @invariant()
    def no_game_is_lost_or_recorded_twice(self):
        saves = {game_id(save.name): save.steps for save in self.tab.records.unfinished()}
        games = [game_id(game.name) for game in self.tab.records.recent(999)]
        assert self.in_progress.items() <= saves.items()
        assert sorted(games) == sorted(self.ended)
        assert not self.ended & saves.keys()

    @invariant()
    def best_is_what_is_stored(self):
        mode = self.tab.mode
        if isinstance(mode, RecordedMode):
            stored = self.tab.records.read(BEST, mode.contest)
            assert (mode.best and mode.best.item) == (stored and stored.item)
        for best in self.tab.records.bests():
            assert best.rank == max(
                game.rank for game in self.tab.records.recent(999, best.contest)
            )


TestWalk = Walk.TestCase
TestWalk.settings = settings(
    max_examples=120,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
