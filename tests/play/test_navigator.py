"""The address says what is on screen, and going elsewhere ends nothing."""

import pytest

from greedysnake import DOWN, LEFT, UP, Level
from greedysnake.engine.level.played import level_of
from greedysnake.play.lineup import Contestant
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.settings import Settings
from support.fake_tab import SMALL, FakeTab

LANE = Level(["..>.*.*...", *["." * 10] * 4], "Lane")
PLAN = MatchPlan(Settings(), [Contestant(0, "arrows"), Contestant(1, "wasd")], 2).as_query()
GHOST = FakeTab(address="?seed=1").eat(0)
GHOST.mode.start()
GHOST = str(GHOST.wind(lambda: GHOST.session.finished).session.replay())
GAMES = [
    ("solo", ""),
    ("level", LANE.link_text()),
    ("campaign", "2"),
    ("daily", ""),
    ("race", GHOST),
    ("match", PLAN),
]
NAMES = [name for name, _ in GAMES]


def under_way(place, address="?preset=classic"):
    tab = FakeTab(address=address).go(*place)
    tab.mode.start()
    tab.wind(lambda: tab.session.game.tick == 2).mode.pause()
    return tab


def seen(tab):
    return tab.mode.name, tab.session.state, str(tab.session.game)


@pytest.mark.parametrize("place", GAMES, ids=NAMES)
def test_a_look_applies_in_place(place):
    tab = under_way(place)
    before, session = seen(tab), tab.session
    tab.change(head="#123456", shape="round")
    assert (tab.session, session.settings["head"]) == (session, "#123456")
    assert "head=123456" in session.replay().note
    assert (seen(tab.reload()), tab.session.settings["shape"]) == (before, "round")


@pytest.mark.parametrize(
    ("place", "ratio"), list(zip(GAMES[1:], (1.3, 1.3, 1, 1, 1.3), strict=True)), ids=NAMES[1:]
)
def test_the_slower_pace_applies_in_place_where_the_pace_is_free(place, ratio):
    tab = under_way(place)
    session, interval = tab.session, tab.session.interval
    tab.preferences.set("relaxed", True)
    tab.change()
    assert (tab.session, session.interval) == (session, round(interval * ratio))


@pytest.mark.parametrize("place", GAMES, ids=NAMES)
def test_a_game_waits_through_other_screens_back_and_forward(place):
    tab = under_way(place)
    before = seen(tab)
    tab.go("campaign", "9").go("autopilot").go("editor")
    assert seen(tab.travel(-3)) == before
    assert [mode.name for mode in tab.travel(3).navigator.modes] == ["campaign", "editor"]
    assert seen(FakeTab(tab.device, "")) == before
    assert tab.records.recent(9) == []


@pytest.mark.parametrize("place", GAMES, ids=NAMES)
@pytest.mark.parametrize("card", ["start", "end"])
def test_a_reload_on_a_card_stays_in_its_mode(place, card):
    tab = FakeTab(address="?preset=neon").go(*place)
    rules = tab.session.game.rules
    if card == "end":
        tab.mode.start()
        tab.mode.turn(DOWN)
        tab.wind(lambda: tab.session.finished).frame()
    for other in (tab.reload(), FakeTab(address=tab.history.address)):
        assert (other.mode.name, other.session.state, other.session.game.rules) == (
            place[0],
            "ready",
            rules,
        )


@pytest.mark.parametrize("change", [{"twists": ("dark",)}, {"width": 9}, {"seed": 5}])
@pytest.mark.parametrize("over", [None, "autopilot"])
def test_a_game_waits_while_its_rules_are_away(change, over):
    tab = under_way(("solo", ""))
    before, old = seen(tab), tab.navigator.settings
    if over:
        tab.go(over)
    assert tab.change(**change).session.game.tick == 0
    tab.change(**{name: old[name] for name in change}).go("solo")
    assert (seen(tab), tab.records.recent(9)) == (before, [])


def test_a_return_visit_writes_what_it_shows():
    tab = FakeTab(address="?preset=neon&seed=4").change(wrap=True)
    assert FakeTab(tab.device, "").history.entries == [("?preset=neon&wrap=on", "")]
    assert tab.change(seed=None).history.address == "?preset=neon&wrap=on"


def test_leaving_a_replay_returns_to_the_very_card_even_after_a_reload():
    tab = FakeTab(address="#campaign=2")
    tab.mode.start()
    ended = tab.wind(lambda: tab.session.finished).session
    tab.go("replay", str(ended.replay())).mode.escape()
    assert (tab.session, tab.mounted.name) == (ended, "campaign")
    tab.travel(-1).reload().navigator.leave()
    assert tab.history.address.endswith("#campaign=2")


@pytest.mark.parametrize("place", [("replay", "x"), ("level", "x"), ("race", ""), ("match", "x")])
def test_what_cannot_be_opened_changes_nothing(place):
    tab = under_way(GAMES[1])
    before, entries = seen(tab), list(tab.history.entries)
    tab.go(*place)
    assert (seen(tab), tab.history.entries, len(tab.refusals)) == (before, entries, 1)


def test_a_mode_that_arrives_late_does_not_land_on_a_later_one():
    tab, waiting = FakeTab(), []
    tab.load = lambda _names, then: waiting.append(then)
    tab.go("daily").go("campaign", "1")
    for arrive in reversed(waiting):
        arrive()
    assert tab.mounted.name == "campaign"


def test_a_replay_of_a_level_knows_it_and_its_race_can_be_won():
    tab = FakeTab(address="#level=" + LANE.link_text())
    tab.mode.turn(DOWN)
    replay = tab.wind(lambda: tab.session.finished).session.replay()
    assert level_of(replay) == LANE
    tab.go("race", str(replay)).mode.start()
    tab.wind(lambda: tab.session.lead is not None)
    assert (tab.session.state, tab.session.lead) == ("won", 1)
    tab.navigator.leave()
    assert [best.contest for best in tab.records.bests()] == [tab.mode.contest]
    assert tab.mode.best.is_won


@pytest.mark.parametrize(("score", "lead"), [(1, -1), (2, 0), (3, 1)])
def test_a_race_is_judged_against_the_ghosts_last_score(score, lead):
    tab = FakeTab(address=SMALL).finish(2)
    tab.go("race", tab.mode.best.item["replay"]).eat(score).session.state = "over"
    assert tab.wind(lambda: tab.session.lead is not None).session.lead == lead


@pytest.mark.parametrize("preset", ["neon", "dash"])
def test_a_first_key_that_would_kill_does_not_start_the_game(preset):
    tab = FakeTab(address="?preset=" + preset)
    tab.mode.turn(UP)
    assert (tab.session.state, tab.session.hint) == ("ready", "blocked")
    tab.mode.turn(LEFT)
    assert tab.wind(lambda: tab.session.game.tick).session.snake.direction.name == "right"


def test_enter_does_not_start_a_snake_into_a_wall():
    tab = FakeTab(address="#level=" + Level([".>#.", "....", "....", "...."]).link_text())
    tab.mode.start()
    assert tab.session.state == "ready"
    tab.mode.turn(DOWN)
    assert tab.session.state == "playing"


def test_a_late_pause_key_does_not_dismiss_the_result():
    tab = FakeTab()
    tab.mode.start()
    ended = tab.wind(lambda: tab.session.finished).session
    tab.mode.pause_or_start()
    assert tab.session is ended
    tab.wind(lambda: not ended.has_just_ended).mode.pause_or_start()
    assert tab.session.state == "playing"
