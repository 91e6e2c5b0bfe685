"""The leaderboards, as a program that follows docs/leaderboards.md finds them."""

import random

from sqlalchemy import select

from boards.site_of_boards import CLASSIC, DAILY, LEVEL, played, secret_of
from greedysnake import Replay
from greedysnake.server.boards import pages, ranking, tables
from greedysnake.server.database import DatabaseError

DAY_SECONDS = 24 * 3600


def test_each_period_has_each_players_best(site):
    site.join("Ada", "Bo", "Cy")
    site.score("Ada", 5)
    site.time += 6 * DAY_SECONDS  # Monday
    site.score("Bo", 3)
    site.time += DAY_SECONDS
    site.score("Cy", 1)
    site.score("Cy", 3)
    assert site.score("Ada", 2)["ranks"] == {"today": [2, 2], "week": [3, 3], "all": [1, 3]}
    site.score("Ada", 1)
    assert site.table(period="today") == [(1, "Cy", 3), (2, "Ada", 2)]
    assert site.table(period="week") == [(1, "Bo", 3), (1, "Cy", 3), (3, "Ada", 2)]
    assert site.table() == [(1, "Ada", 5), (2, "Bo", 3), (2, "Cy", 3)]
    own = site.page("Cy")["own"]
    assert own["rank"] == 2
    assert (
        Replay.parse(site.ask("GET", f"entries/{own['id']}")["replay"]).run().snakes[0].score == 3
    )

    assert site.ask("DELETE", f"entries/{own['id']}", "Bo")["error"] == "no-entry"
    assert site.ask("DELETE", f"entries/{own['id']}", "Cy") == {}
    assert site.ask("DELETE", "player", "Ada") == {}
    assert site.table() == [(1, "Bo", 3), (2, "Cy", 1)]
    assert (site.page()["players"], site.page("Ada")["error"]) == (2, "unknown")


def test_ranks_and_pages_agree_with_counting(site, monkeypatch):
    monkeypatch.setattr(pages, "ENTRIES_A_PAGE", 4)
    chance, view = random.Random(1), ranking.view_of(CLASSIC.key, "all", 0)
    costs = [chance.choice([0, 31, 32, 33, 1023, 1024, 40_000, 2**20 - 1]) for _ in range(30)]

    def fill(connection):
        for number, cost in enumerate(costs, 1):
            text = dict.fromkeys(("name", "plain_name", "seed_key"), str(number))
            connection.execute(tables.players.insert(), {"id": number, "played_until": 0, **text})
            row = dict.fromkeys(("board", "mark", "route", "replay"), str(number))
            row |= {"id": number, "player": number, "result": cost, "cost": cost, "entered_at": 0}
            connection.execute(tables.entries.insert(), row)
            ranking.offer(connection, view, number, cost, number)
        return [ranking.rank_of(connection, view, cost) for cost in sorted(costs)]

    ranks = [1 + sum(other < cost for other in costs) for cost in sorted(costs)]
    assert site.database.write_now(fill) == ranks
    shown = [site.page()]
    while shown[-1]["next"]:
        shown.append(site.page(after=shown[-1]["next"]))
    assert [entry["rank"] for page in shown for entry in page["entries"]] == ranks


def test_a_name_has_one_holder_whose_secret_is_not_stored(site):
    site.join("Ada")
    for name in ("ada", "\uff21da", "A d\u200da"):
        assert site.ask("PUT", "player", "Bo", {"name": name})["error"] == "name-taken"
    for name in ("", " \0", "\u3164", "x" * 17):
        assert site.ask("PUT", "player", "Bo", {"name": name})["error"] == "name"
    site.score("Ada", 1)
    assert site.ask("PUT", "player", "Ada", {"name": "<b>\x1b蛇"}) == {"name": "<b> 蛇"}
    assert site.table() == [(1, "<b> 蛇", 1)]
    stored = site.database.read_now(lambda it: it.execute(select(tables.players)).all())
    assert secret_of("Ada") not in str(stored)


def test_a_seed_is_issued_to_one_player_for_one_entry(quick_site):
    site = quick_site
    site.join("Ada", "Bo")
    seed = site.seed("Ada")
    for other in (7, seed + 1, seed - (1 << 32)):
        assert site.send("Ada", CLASSIC, played(CLASSIC, 1, other))["error"] == "not-issued"
    game = played(CLASSIC, 2, seed)
    assert site.send("Bo", CLASSIC, game)["error"] == "not-issued"
    assert site.send("Ada", CLASSIC, game) == site.send("Ada", CLASSIC, game)
    assert site.send("Bo", CLASSIC, game)["error"] == "copied"
    assert site.send("Ada", CLASSIC, played(CLASSIC, 3, seed))["error"] == "used"
    assert site.table() == [(1, "Ada", 2)]


def test_a_game_waits_until_it_could_have_been_played(quick_site):
    site = quick_site
    site.join("Ada")
    first, second = played(DAILY, 3), played(LEVEL)
    for board, game in ((DAILY, first), (LEVEL, second)):  # one after the other
        refusal = site.send("Ada", board, game, after=0)
        assert refusal["error"] == "too-soon"
        assert "error" in site.send("Ada", board, game, after=refusal["seconds"] - 1)
        assert "ranks" in site.send("Ada", board, game, after=1)
    site.time += DAY_SECONDS
    fresh = played(CLASSIC, 3, site.seed("Ada"))
    assert site.send("Ada", CLASSIC, fresh, after=1)["error"] == "too-soon"
    assert site.send("Ada", DAILY, played(DAILY, 4), after=7 * DAY_SECONDS)["error"] == "closed"


def test_a_short_route_may_be_found_twice_but_not_copied(quick_site):
    site = quick_site
    site.join("Ada", "Bo")
    site.send("Ada", DAILY, played(DAILY, 2, mark="a"))
    served = site.ask("GET", f"entries/{site.page('Ada', DAILY)['own']['id']}")["replay"]
    game = Replay.parse(served).run()
    game.step(game.snakes[0].direction.left)
    for copy in (served, game.replay(), played(DAILY, 2, mark="a"), played(DAILY, 3, mark="a")):
        assert site.send("Bo", DAILY, copy)["error"] == "copied"
    site.send("Bo", DAILY, played(DAILY, 2, mark="b"))
    assert site.table(DAILY) == [(1, "Ada", 2), (1, "Bo", 2)]


def test_a_long_route_is_its_first_players_however_it_ends(quick_site):
    site = quick_site
    site.join("Ada", "Bo")
    assert "ranks" in site.send("Ada", DAILY, played(DAILY, 22, mark="a"))
    assert site.send("Bo", DAILY, played(DAILY, 23, mark="b"))["error"] == "copied"


def test_bad_requests_are_refused_in_plain_words(quick_site):
    site = quick_site
    site.join("Ada")
    for error, *request in (
        ("unknown", "POST", "seeds"),
        ("unknown", "POST", "seeds", "Bo"),
        ("no-board", "GET", "preset:%00"),
        ("no-entry", "GET", "entries/" + "9" * 30),
        ("bad-request", "GET", "preset:neon?period=year"),
        ("bad-request", "GET", "preset:neon?after=x"),
        ("bad-request", "POST", "preset:neon", "Ada", {"replay": 1}),
        ("too-big", "POST", "preset:neon", "Ada", {"replay": "x" * 300_000}),
    ):
        answer = site.ask(*request)
        assert (answer["error"], answer["message"][-1]) == (error, ".")


def test_a_class_fits_and_one_who_floods_stops_only_themselves(quick_site, monkeypatch):
    site = quick_site
    monkeypatch.setattr("greedysnake.server.boards.rates.monotonic", lambda: 0)
    names = [f"p{number}" for number in range(40)]
    site.join(*names)
    assert [site.ask("POST", "seeds", "p0").get("error") for _ in range(61)][-1] == "too-many"
    for name in names[1:]:
        site.score(name, 1)
    assert site.page()["players"] == 39


def test_a_lost_database_is_said_to_be_away(quick_site, monkeypatch):
    async def fail(*_arguments):
        raise DatabaseError("gone")

    monkeypatch.setattr(quick_site.database, "read", fail)
    assert quick_site.page()["error"] == "unavailable"
