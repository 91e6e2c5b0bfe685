from collections import Counter
from itertools import combinations

import pytest

from greedysnake.arena.ratings import ratings
from greedysnake.arena.results import BotResult, GameResult
from greedysnake.arena.schedule import Schedule


@pytest.mark.parametrize(("bots", "seats"), [(3, 2), (4, 2), (4, 3), (9, 2), (10, 4), (12, 8)])
@pytest.mark.parametrize("first_seed", [0, 17])
def test_a_league_shares_out_seats_and_rivals(bots, seats, first_seed):
    schedule = Schedule(bots, seats)
    lineups = [schedule.lineup(first_seed + number) for number in range(schedule.games(1))]
    assert {len(set(lineup)) for lineup in lineups} == {seats}
    sittings = Counter(pair for lineup in lineups for pair in enumerate(lineup))
    assert list(sittings.values()) == [bots - 1] * bots * seats
    meetings = Counter(pair for lineup in lineups for pair in combinations(sorted(lineup), 2))
    assert len(meetings) == bots * (bots - 1) // 2
    assert max(meetings.values()) - min(meetings.values()) <= (0 if seats == 2 else 3)


@pytest.mark.parametrize(("seats", "asked", "played"), [(5, 7, 7), (2, 8, 20), (2, 9, 40)])
def test_only_a_league_rounds_its_games_up(seats, asked, played):
    assert Schedule(5, seats).games(asked) == played


def duel(winner, loser):
    results = [
        BotResult(bot, 0, "", rank, 0, 0, None, None) for rank, bot in ((1, winner), (2, loser))
    ]
    return GameResult(0, 0, tuple(results), "")


def test_ratings_follow_results_and_narrow_with_games():
    games = [duel(0, 1), duel(0, 1), duel(1, 0), duel(1, 2), duel(1, 2), duel(2, 1), duel(0, 2)]
    few, many = ratings(4, games), ratings(4, games * 50)
    assert many[0]["low"] > many[1]["high"] > many[1]["low"] > many[2]["high"]
    assert many[0]["high"] - many[0]["low"] < (few[0]["high"] - few[0]["low"]) / 3
    assert many[3] is None


def test_nine_bots_play_duels_and_any_number_of_jobs_agrees(arena):
    line = (
        "easy " * 7 + "normal straight.py --games 1 --size 8 --max-steps 20 --move-time 60 --jobs"
    )
    summary = arena.summary(f"{line} 1")
    assert summary == arena.summary(f"{line} 2")
    assert (summary["games"], summary["seats"]) == (72, 2)
    normal, straight = summary["bots"][-2:]
    assert normal["rating"]["mean"] > straight["rating"]["mean"]
    assert normal["against"]["straight.py"] == {"ahead": 2, "level": 0, "behind": 0}
    assert straight["against"]["normal"] == {"ahead": 0, "level": 0, "behind": 2}
