"""A shared game is a race against its replay, and a shared daily is the friend's daily too."""

from datetime import date, timedelta

import pytest

from greedysnake import Game, Replay
from greedysnake.bots.rivals import Normal
from greedysnake.play.daily.challenge import Challenge
from greedysnake.play.daily.dates import days_of_month, month_after, weekday
from greedysnake.play.daily.results import days_in_a_row
from greedysnake.play.race.sender import sender_of, signed
from support.fake_tab import Device, FakeTab

DAY = "2027-01-01"


def tab_on(day, fragment):
    device = Device()
    device.day = day
    return FakeTab(device, fragment)


def score(tab, points):
    tab.mode.start()
    game, bot = tab.session.game, Normal()
    while game.snakes[0].score < points:
        game.step(bot.move(game, game.snakes[0]))
    tab.frame()
    return tab


def shared_daily():
    return signed(str(score(tab_on(DAY, "#daily"), 2).session.replay()), "Ann")


def test_a_shared_daily_is_the_friends_own():
    friend = tab_on(DAY, f"?preset=neon&speed=500#race={shared_daily()}")
    friend.frame()
    assert (friend.mode.sender, friend.mode.to_beat.snakes[0].score) == ("Ann", 2)
    score(friend, 3).reload().wind(lambda: friend.session.game.tick)
    assert friend.mode.sender == "Ann"
    friend.mode.reset()
    best = friend.go("daily").mode.best
    assert (best.score >= 3, best.replay().fields, friend.mode.streak()) == (True, {"day": DAY}, 1)
    assert FakeTab().take_in(friend.export()).disproved == 0


@pytest.mark.parametrize("day", ["2026-12-31", "2027-01-02"])
def test_another_days_daily_is_played_but_does_not_count(day):
    friend = score(tab_on(day, f"#race={shared_daily()}"), 1)
    friend.mode.reset()
    assert (friend.mode.day, friend.records.bests(), days_in_a_row(friend.records)) == (DAY, [], 0)


@pytest.mark.parametrize(("points_before_midnight", "bests"), [(0, 0), (1, 1)])
def test_a_challenge_belongs_to_the_day_on_which_it_began(points_before_midnight, bests):
    friend = tab_on(DAY, f"#race={shared_daily()}")
    if points_before_midnight:
        score(friend, 1).mode.pause()
    friend.device.day = "2027-01-02"
    score(friend.go("race", friend.mode.argument), 0)  # the first key may only bring it up to date
    score(friend, 2).mode.reset()
    assert len(friend.records.bests()) == bests


def doctored():
    honest, rules = Replay.parse(shared_daily()), Challenge(DAY).new_game().rules
    for game, note, day in (
        (Game(rules, 1), honest.note, DAY),
        (Game(rules.replace(apples=9), honest.seed), honest.note, DAY),
        (Game(rules, honest.seed, food=[]), honest.note, DAY),
        (honest.new_game(), honest.note.replace("speed=160", "speed=900"), DAY),
        (honest.new_game(), honest.note, "2027-13-01"),
    ):
        replay = game.replay()
        replay.note, replay.fields = note, {"day": day}
        yield replay


@pytest.mark.parametrize("replay", list(doctored()))
def test_a_game_that_only_claims_to_be_the_daily_is_a_plain_race(replay):
    mode = tab_on(DAY, f"#race={replay}").mode
    assert (mode.name, mode.day, mode.sender, mode.session.about) == ("race", "", None, {})
    assert "daily" not in mode.contest


def test_a_name_is_one_short_line_or_nothing():
    for name in (None, "", "小明 & 🐍"):
        assert sender_of(signed("snake1", name)) == name
    assert sender_of(signed("snake1", "A\n" + "b" * 99)) == "A " + "b" * 14
    assert [sender_of("snake1&from=" + damaged) for damaged in ("4", "ff", "é")] == [""] * 3


def test_a_replay_that_does_not_end_as_it_claims_is_refused():
    replay = Replay.parse(shared_daily())
    replay.fingerprint ^= 1
    friend = tab_on(DAY, f"#race={replay}")
    friend.frame()
    assert (friend.mode.name, friend.refusals[0].reason) == ("solo", "strayed")


def test_the_calendar_agrees_with_datetime():
    days = [day for n in range(-1, 25) for day in days_of_month(month_after("2027-01", n))]
    dates = [date(2026, 12, 1) + timedelta(count) for count in range(len(days))]
    assert [(day, weekday(day)) for day in days] == [(str(it), it.weekday()) for it in dates]
