"""The address says what is on screen, and going elsewhere ends nothing."""

import pytest

from greedysnake import DOWN, LEFT, UP, Level
from greedysnake.engine.level.played import level_of
from greedysnake.play.lineup import Contestant
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.settings import Settings
from support.visit import SMALL, Visit

LANE = Level(["..>.*.*...", *["." * 10] * 4], "Lane")
PLAN = MatchPlan(Settings(), [Contestant(0, "arrows"), Contestant(1, "wasd")], 2).as_query()
GHOST = Visit(address="?seed=1").eat(0)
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
    visit = Visit(address=address).go(*place)
    visit.mode.start()
    visit.wind(lambda: visit.session.game.tick == 2).mode.pause()
    return visit


def seen(visit):
    return visit.mode.name, visit.session.state, str(visit.session.game)


@pytest.mark.parametrize("place", GAMES, ids=NAMES)
def test_a_look_applies_in_place(place):
    visit = under_way(place)
    before, session = seen(visit), visit.session
    visit.change(head="#123456", shape="round")
    assert (visit.session, session.settings["head"]) == (session, "#123456")
    assert "head=123456" in session.replay().note
    assert (seen(visit.reload()), visit.session.settings["shape"]) == (before, "round")


@pytest.mark.parametrize(
    ("place", "ratio"), list(zip(GAMES[1:], (1.3, 1.3, 1, 1, 1.3), strict=True)), ids=NAMES[1:]
)
def test_the_slower_pace_applies_in_place_where_the_pace_is_free(place, ratio):
    visit = under_way(place)
    session, interval = visit.session, visit.session.interval
    visit.preferences.set("relaxed", True)
    visit.change()
    assert (visit.session, session.interval) == (session, round(interval * ratio))


@pytest.mark.parametrize("place", GAMES, ids=NAMES)
def test_a_game_waits_through_other_screens_back_and_forward(place):
    visit = under_way(place)
    before = seen(visit)
    visit.go("campaign", "9").go("autopilot").go("editor")
    assert seen(visit.travel(-3)) == before
    assert [mode.name for mode in visit.travel(3).navigator.modes] == ["campaign", "editor"]
    assert seen(Visit(visit.device, "")) == before
    assert visit.records.recent(9) == []


@pytest.mark.parametrize("place", GAMES, ids=NAMES)
@pytest.mark.parametrize("card", ["start", "end"])
def test_a_reload_on_a_card_stays_in_its_mode(place, card):
    visit = Visit(address="?preset=neon").go(*place)
    rules = visit.session.game.rules
    if card == "end":
        visit.mode.start()
        visit.mode.turn(DOWN)
        visit.wind(lambda: visit.session.finished).frame()
    for tab in (visit.reload(), Visit(address=visit.history.address)):
        assert (tab.mode.name, tab.session.state, tab.session.game.rules) == (
            place[0],
            "ready",
            rules,
        )


@pytest.mark.parametrize("change", [{"twists": ("dark",)}, {"width": 9}, {"seed": 5}])
@pytest.mark.parametrize("over", [None, "autopilot"])
def test_a_game_waits_while_its_rules_are_away(change, over):
    visit = under_way(("solo", ""))
    before, old = seen(visit), visit.navigator.settings
    if over:
        visit.go(over)
    assert visit.change(**change).session.game.tick == 0
    visit.change(**{name: old[name] for name in change}).go("solo")
    assert (seen(visit), visit.records.recent(9)) == (before, [])


def test_a_return_visit_writes_what_it_shows():
    visit = Visit(address="?preset=neon&seed=4").change(wrap=True)
    assert Visit(visit.device, "").history.entries == [("?preset=neon&wrap=on", "")]
    assert visit.change(seed=None).history.address == "?preset=neon&wrap=on"


def test_leaving_a_replay_returns_to_the_very_card_even_after_a_reload():
    visit = Visit(address="#campaign=2")
    visit.mode.start()
    ended = visit.wind(lambda: visit.session.finished).session
    visit.go("replay", str(ended.replay())).mode.escape()
    assert (visit.session, visit.mounted.name) == (ended, "campaign")
    visit.travel(-1).reload().navigator.leave()
    assert visit.history.address.endswith("#campaign=2")


@pytest.mark.parametrize("place", [("replay", "x"), ("level", "x"), ("race", ""), ("match", "x")])
def test_what_cannot_be_opened_changes_nothing(place):
    visit = under_way(GAMES[1])
    before, entries = seen(visit), list(visit.history.entries)
    visit.go(*place)
    assert (seen(visit), visit.history.entries, len(visit.refusals)) == (before, entries, 1)


def test_a_mode_that_arrives_late_does_not_land_on_a_later_one():
    visit, waiting = Visit(), []
    visit.load = lambda _names, then: waiting.append(then)
    visit.go("daily").go("campaign", "1")
    for arrive in reversed(waiting):
        arrive()
    assert visit.mounted.name == "campaign"


def test_a_replay_of_a_level_knows_it_and_its_race_can_be_won():
    visit = Visit(address="#level=" + LANE.link_text())
    visit.mode.turn(DOWN)
    replay = visit.wind(lambda: visit.session.finished).session.replay()
    assert level_of(replay) == LANE
    visit.go("race", str(replay)).mode.start()
    visit.wind(lambda: visit.session.lead is not None)
    assert (visit.session.state, visit.session.lead) == ("won", 1)
    visit.navigator.leave()
    assert [best.contest for best in visit.records.bests()] == [visit.mode.contest]
    assert visit.mode.best.is_won


@pytest.mark.parametrize(("score", "lead"), [(1, -1), (2, 0), (3, 1)])
def test_a_race_is_judged_against_the_ghosts_last_score(score, lead):
    visit = Visit(address=SMALL).finish(2)
    visit.go("race", visit.mode.best.item["replay"]).eat(score).session.state = "over"
    assert visit.wind(lambda: visit.session.lead is not None).session.lead == lead


@pytest.mark.parametrize("preset", ["neon", "dash"])
def test_a_first_key_that_would_kill_does_not_start_the_game(preset):
    visit = Visit(address="?preset=" + preset)
    visit.mode.turn(UP)
    assert (visit.session.state, visit.session.hint) == ("ready", "blocked")
    visit.mode.turn(LEFT)
    assert visit.wind(lambda: visit.session.game.tick).session.snake.direction.name == "right"


def test_enter_does_not_start_a_snake_into_a_wall():
    visit = Visit(address="#level=" + Level([".>#.", "....", "....", "...."]).link_text())
    visit.mode.start()
    assert visit.session.state == "ready"
    visit.mode.turn(DOWN)
    assert visit.session.state == "playing"


def test_a_late_pause_key_does_not_dismiss_the_result():
    visit = Visit()
    visit.mode.start()
    ended = visit.wind(lambda: visit.session.finished).session
    visit.mode.pause_or_start()
    assert visit.session is ended
    visit.wind(lambda: not ended.has_just_ended).mode.pause_or_start()
    assert visit.session.state == "playing"
