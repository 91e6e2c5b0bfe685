"""The date picks the game, and each day keeps its own score."""

from datetime import date, timedelta

import pytest

from greedysnake import Game
from greedysnake.bots.rivals import Normal
from greedysnake.play.daily.challenge import Challenge
from greedysnake.play.daily.dates import day_number, streak
from greedysnake.play.settings import Settings
from support.fake_tab import Device, FakeTab

YEAR = [str(date(2026, 12, 31) + timedelta(days)) for days in range(366)]


def daily(day, device=None, fragment="#daily"):
    device = Device() if device is None else device
    device.day = day
    return FakeTab(device, fragment)


def score(tab):
    tab.mode.start()
    assert play_to(tab.session.game, 1)
    tab.frame()
    tab.mode.pause()
    return tab


def play_to(game, score):
    rival, snake = Normal(), game.snakes[0]
    while snake.alive and snake.score < score and game.tick < 400:
        game.step(rival.move(game, snake))
    return snake.alive and snake.score >= score


@pytest.mark.parametrize(
    ("day", "seed", "twists"),
    [
        ("2026-12-31", 953515432, ("dark", "flip", "portals")),
        ("2027-01-01", 907078284, ("bonus", "rubble", "sieve")),
        ("2028-02-29", 1005400854, ("flip", "rubble")),
        ("2040-07-15", 554963455, ("poison", "portals", "rubble")),
    ],
)
def test_a_day_never_changes(day, seed, twists):
    assert (Challenge(day).seed, Challenge(day).twists) == (seed, twists)


def test_each_of_366_days_is_playable():
    unplayable = []
    for day in YEAR:
        challenge = Challenge(day)
        game = Game(challenge.settings(Settings()).rules, challenge.seed)
        for _ in range(3):  # time to find the keys
            game.step()
        if not play_to(game, 2):
            unplayable.append((day, challenge.twists))
    assert unplayable == []


def test_a_year_has_variety_and_no_zen():
    challenges = [Challenge(day) for day in YEAR]
    used = {twist for challenge in challenges for twist in challenge.twists}
    assert len(used) == 11
    assert "zen" not in used
    assert {len(set(challenge.twists)) for challenge in challenges} == {2, 3}
    assert len({challenge.seed for challenge in challenges}) == len(YEAR)


def test_only_the_look_is_the_players_own():
    own = Settings("classic", {"width": 9, "speed": 900, "head": "#123456"}, relaxed=True)
    settings = Challenge(YEAR[0]).settings(own)
    assert settings.contest == Challenge(YEAR[0]).settings(Settings()).contest
    assert settings["head"] == "#123456"


def test_day_numbers_match_the_calendar():
    days = [*YEAR, "2028-02-29", "2028-03-01", "2100-03-01", "2400-03-01"]
    assert [day_number(day) for day in days] == [date.fromisoformat(d).toordinal() for d in days]


@pytest.mark.parametrize("text", ["", "soon", "2027-02-29", "2027-13-01", "2027-1-1", "2027-01"])
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(ValueError, match=r"date|int|unpack"):
        day_number(text)


@pytest.mark.parametrize(
    ("today", "days"), [("2026-12-31", 2), ("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(today, days):
    assert streak(["2026-12-28", "2026-12-30", "junk", "2026-12-31", "2027-01-01"], today) == days


def test_a_game_begun_before_midnight_counts_for_its_own_day():
    tab = score(daily(YEAR[0]))
    position = str(tab.session.game)
    tab.device.day = YEAR[1]
    assert str(tab.reload().session.game) == position
    tab.mode.reset()
    assert [entry.contest.rpartition("=")[2] for entry in tab.records.bests()] == [YEAR[0]]
    assert tab.session.game.seed == Challenge(YEAR[1]).seed
    assert (tab.mode.streak(), tab.mode.best) == (1, None)


def test_a_day_counts_from_its_first_point():
    device = Device()
    for day in YEAR[:3]:
        tab = score(daily(day, device))
        if day != YEAR[1]:
            tab.mode.reset()
    tab.records.remove(*tab.records.unfinished())
    assert tab.mode.streak() == 3


@pytest.mark.parametrize("wake", ["wait", "key", "reload"])
def test_an_unstarted_card_moves_to_the_new_day_before_anything_sets_off(wake):
    tab = daily(YEAR[0])
    tab.frame()
    tab.device.day = YEAR[1]
    if wake == "wait":
        tab.wind(lambda: tab.mode.challenge.day == YEAR[1])
    else:
        tab.mode.start() if wake == "key" else tab.reload()
    assert (tab.session.state, tab.session.game.rules.twists) == (
        "ready",
        Challenge(YEAR[1]).twists,
    )
    score(tab).mode.reset()
    assert [entry.contest[-10:] for entry in tab.records.bests()] == [YEAR[1]]


def test_an_earlier_day_is_only_practice_and_a_later_one_is_refused():
    tab = score(daily(YEAR[5], fragment="#daily=" + YEAR[4]))
    assert tab.session.replay().fields == {"day": YEAR[4]}
    tab.reload().mode.reset()
    assert (tab.mode.challenge.day, tab.mode.streak(), tab.records.bests()) == (
        YEAR[4],
        0,
        [],
    )
    for text in (YEAR[6], "soon"):
        assert tab.go("daily", text).refusals[-1].text == text


def test_an_import_joins_the_streaks_of_two_devices():
    phone, desk = score(daily(YEAR[0])), score(daily(YEAR[1]))
    phone.mode.reset()
    assert desk.take_in(phone.export()).disproved == 0
    assert desk.mode.streak() == 2
