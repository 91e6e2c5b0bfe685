"""The date picks the game, and each day keeps its own score."""

import itertools
import json
from datetime import date, timedelta

import pytest

from greedysnake import Game
from greedysnake.bots.rivals import Normal
from greedysnake.play.cabinet import Cabinet
from greedysnake.play.daily.challenge import Challenge
from greedysnake.play.daily.daily import Daily
from greedysnake.play.daily.dates import day_number, streak
from greedysnake.play.settings import Settings
from greedysnake.play.storage.archive import Archive
from greedysnake.play.storage.backup import export_text, import_text
from greedysnake.play.storage.records import Records
from support.shelf import Shelf

YEAR = [str(date(2026, 12, 31) + timedelta(days)) for days in range(366)]
NONCES = itertools.count()


class Visit:
    def __init__(self, shelf, today):
        self.today = today
        self.archive = Archive(shelf, json.loads)
        self.records = Records(self.archive, lambda: f"{self.today}T23:59:59Z/{next(NONCES):06x}")
        self.daily = Daily(Settings(), self.records)
        self.cabinet = Cabinet(self.daily)

    def score(self):
        assert play_to(self.cabinet.session.game, 1)
        return self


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
    visit = Visit(Shelf(), YEAR[0]).score()
    visit.today = YEAR[1]
    visit.cabinet.reset()
    assert [entry.contest.rpartition("=")[2] for entry in visit.records.bests()] == [YEAR[0]]
    assert visit.cabinet.session.game.seed == Challenge(YEAR[1]).seed
    assert (visit.daily.streak(), visit.daily.best()) == (1, None)


def test_a_save_resumes_as_its_own_day_and_no_other():
    visit = Visit(Shelf(), YEAR[0]).score()
    visit.cabinet.pause()
    saved = visit.daily.unfinished()
    assert saved.item["origin"] == "daily:" + YEAR[0]
    visit.today = YEAR[1]
    session = Daily(Settings(), visit.records, YEAR[0]).resume(saved, saved.replay(), lambda: 0)
    assert str(session.game) == str(visit.cabinet.session.game)
    with pytest.raises(ValueError, match="that day's game"):
        Daily(Settings(), visit.records).resume(saved, saved.replay(), lambda: 0)


def test_an_import_joins_the_streaks_of_two_devices():
    phone, desk = Visit(Shelf(), YEAR[0]).score(), Visit(Shelf(), YEAR[1]).score()
    phone.cabinet.reset()
    desk.cabinet.reset()
    import_text(desk.archive, export_text(phone.archive))
    assert desk.daily.streak() == 2
