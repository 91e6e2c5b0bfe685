"""The gallery's looks and the achievements, without a browser."""

import json
import random

import pytest

from greedysnake import UP
from greedysnake.engine.presets import PRESET_NAMES
from greedysnake.play.campaign.progress import Progress
from greedysnake.play.campaign.stages import STAGES
from greedysnake.play.daily.mode import PLAYED_DAY
from greedysnake.play.lab.lessons.course import LESSONS
from greedysnake.play.lab.lessons.notebook import Notebook
from greedysnake.play.lineup import COLOURS, Contestant
from greedysnake.play.looks.achievements import ACHIEVEMENTS, Achievements
from greedysnake.play.looks.catalogue import LOCKS, PARTS, choose, values_of
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.settings import Settings
from greedysnake.play.storage.records import GAME, Record
from greedysnake.web.view.colours import FAINTEST, contrast, visible
from support.fake_tab import FakeTab

EVERY_LOOK = [(part, name) for part, looks in PARTS.items() for name, _ in looks]


def counted(tab):
    achievements = Achievements(tab.records)
    list(achievements.update())
    return achievements


def test_every_look_is_stored_whole_and_changes_no_contest():
    tab = FakeTab()
    contest = tab.mode.contest
    for part, name in EVERY_LOOK:
        choose(tab.navigator, part, name)
        assert tab.reload().preferences["look-" + part] == values_of(part, name)
        assert tab.mode.contest == tab.mode.settings.updated(tab.preferences.look()).contest
        assert tab.mode.contest == contest


def test_there_are_eight_of_each_and_every_lock_can_be_opened():
    assert min(len(looks) for looks in PARTS.values()) >= 8
    names = [name for _, name in EVERY_LOOK]
    assert len(set(names)) == len(names)
    assert set(LOCKS) <= set(names) - {"forest", "sunny", "apple", "lcd"}
    keys = {name for name, _, _ in ACHIEVEMENTS} | set(range(3 * len(STAGES) + 1))
    assert set(LOCKS.values()) <= keys


def test_a_choice_replaces_the_players_colours_of_that_part_alone():
    tab = FakeTab().change(head="#111111", board="#222222")
    choose(tab.navigator, "snake", "bee")
    for settings in (tab.reload().navigator.settings, tab.preferences.settings()):
        assert ("head" in settings.changes, settings["board"]) == (False, "#222222")


def test_the_lcd_keeps_its_one_ink_whatever_else_is_chosen():
    tab = FakeTab().change(food="#ff0000")
    for part, name in (("board", "lcd"), ("snake", "bee"), ("fruit", "banana")):
        choose(tab.navigator, part, name)
    look = tab.preferences.look() | tab.navigator.settings.changes
    assert look["head"] == look["body"] == look["food"]


@pytest.mark.parametrize("value", ["board=red", "fruit=nonsense", "checks=-1", "wears=x 1 M0 0"])
def test_a_damaged_look_is_reported_and_passed_over(value):
    tab = FakeTab()
    tab.device.put("setting:device:look-board", json.dumps({"version": 1, "value": value}))
    assert (tab.reload().preferences.look(), tab.store.problems) == ({}, ["unreadable"])


def test_no_colour_is_lost_on_any_floor_and_a_clear_one_is_left_alone():
    dice = random.Random(1)
    floors = [look["board"] for _, look in PARTS["board"]]
    floors += [f"#{grey:02x}{grey:02x}{grey:02x}" for grey in range(0, 256, 5)]
    floors += [f"#{dice.getrandbits(24):06x}" for _ in range(200)]
    for floor in floors:
        for colour in (floor, "#000000", "#ffffff", f"#{dice.getrandbits(24):06x}", *COLOURS):
            shown = visible(colour, floor)
            assert contrast(shown, floor) >= FAINTEST
            assert shown == colour or contrast(colour, floor) < FAINTEST


@pytest.mark.parametrize("preset", PRESET_NAMES)
def test_a_presets_own_colours_need_no_mending(preset):
    settings = Settings(preset)
    for colour in filter(None, (settings[name] for name in ("head", "body", "food", "dead"))):
        assert visible(colour, settings["board"]) == colour


def test_an_achievement_is_earned_once_and_outlasts_its_record():
    tab = FakeTab().finish(9)
    assert (counted(tab).counts["points"], counted(tab).is_open("strawberry")) == (9, False)
    assert counted(tab.finish(10)).news == ["snack"]
    for record in tab.records.bests() + tab.records.recent(9):
        tab.records.remove(record)
    second_tab = counted(FakeTab(tab.device))
    assert (second_tab.news, second_tab.is_open("strawberry")) == ([], True)
    elsewhere = FakeTab()
    elsewhere.take_in(tab.export())
    assert counted(elsewhere).is_earned("snack")


def test_earlier_records_count_also_after_an_import():
    old = FakeTab().change(speed=60).finish(14)
    for day in ("2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03", "soon"):
        old.store.write(PLAYED_DAY, day, {})
    Notebook(old.store).note_pass(LESSONS[0])
    new = FakeTab()
    new.take_in(old.export())
    assert counted(new).news == ["snack", "full-house", "today", "three-days", "student"]
    assert counted(new).counts["fast-score"] == 14


def test_stars_open_looks():
    tab = FakeTab()
    for stage, is_open in zip(STAGES, (False, True), strict=False):
        Progress(tab.store).record(stage, stage.par, "")
        assert counted(tab).is_open("dunes") == is_open


def test_watching_earns_nothing_and_nor_does_a_mod():
    played = FakeTab().finish(12).records.recent(1)[0]
    tab = FakeTab()
    for place in (("autopilot", ""), ("replay", played.item["replay"])):
        tab.go(*place).wind(lambda: tab.session.snake.score >= 12)
        tab.navigator.leave()
    tab.records.put(Record(GAME, played.name + "&twists=melons", played.item))
    assert counted(tab).news == []


@pytest.mark.parametrize(
    ("drivers", "earned"), [(("arrows", "wasd"), ["victor"]), (("hard", "easy"), [])]
)
def test_a_round_counts_only_if_a_person_won_it(drivers, earned):
    lineup = [Contestant(seat, driver) for seat, driver in enumerate(drivers)]
    plan = MatchPlan(Settings.from_query("width=20&height=12"), lineup, 1)
    tab = FakeTab(None, "?seed=1#match=" + plan.as_query())
    tab.mode.start()
    tab.mode.turn(UP, 1)
    tab.wind(lambda: tab.session.finished)
    assert (tab.records.recent(1)[0].is_won, counted(tab).news) == (True, earned)
