"""`results`, `remove-entry` and `remove-name`."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from boards.site_of_boards import LEVEL, played
from greedysnake import Game, Rules, Snake
from greedysnake.cli import app
from greedysnake.cli.results import as_text
from greedysnake.server.rooms.member import Member, Standing
from greedysnake.server.rooms.room import Room
from greedysnake.server.rooms.stored import Claim, add_room, columns_of


def test_results_lists_what_the_other_commands_remove(site, database_url):
    def run(*arguments):
        return CliRunner().invoke(app, [*arguments, "--database", database_url])

    def rows():
        found = csv.DictReader(run("results").stdout.splitlines())
        return [
            (row["board"], row["rank"], row["name"], row["score"], row["steps"]) for row in found
        ]

    site.join("=1+1", 'Bo, "蛇"')
    site.score("=1+1", 1)
    site.score('Bo, "蛇"', 2)
    steps = str(site.send("=1+1", LEVEL, played(LEVEL))["result"])
    assert rows() == [
        (LEVEL.key, "1", "'=1+1", "", steps),
        ("preset:classic:135", "1", 'Bo, "蛇"', "2", ""),
        ("preset:classic:135", "2", "'=1+1", "1", ""),
    ]
    assert run("remove-entry", "2").stdout == "Removed entry 2.\n"
    assert "There is no entry 2" in run("remove-entry", "2").stderr
    assert "Nobody has the name Cy" in run("remove-name", "Cy").stderr
    assert run("remove-name", "'=1+1", "--bar").stdout == "Barred =1+1. Entries removed: 2.\n"
    assert rows() == []
    assert site.ask("PUT", "player", "=1+1", {"name": "=1+1"})["error"] == "name-taken"


def test_results_lists_a_rooms_standings_but_not_its_secret(database, database_url):
    saved = json.loads((Path(__file__).parents[1] / "stored/room-1.json").read_text())
    columns = columns_of(Room.restored(saved, 0))
    database.write_now(add_room, Claim("abcdefghijklmnopqrst", "", None), columns)
    lines = CliRunner().invoke(app, ["results", "--database", database_url]).stdout.splitlines()
    first = next(csv.DictReader(lines))
    assert [first[it] for it in ("board", "rank", "name", "wins")] == [
        "room:abcdef",
        "1",
        "p1",
        "1",
    ]


def test_equal_standings_share_a_rank(database, database_url):
    room = Room()
    for number, points in enumerate((5, 9, 5, 1), 1):
        room.members.append(member := Member(number))
        member.standing = Standing(rounds=number, points=points)
    database.write_now(add_room, Claim("a" * 20, "", None), columns_of(room))
    lines = CliRunner().invoke(app, ["results", "--database", database_url]).stdout.splitlines()
    assert [row["rank"] for row in csv.DictReader(lines)] == ["1", "2", "2", "4"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("小蛇", "小蛇"),
        ("@A1", "'@A1"),
        ("007", "'007"),
        ("\uff1d1", "'\uff1d1"),
        ("a;=1", "a;'=1"),
        ("a\x1b[2J\r", "a\\x1b[2J\\r"),
    ],
)
def test_a_name_stays_text(name, cell):
    assert as_text(name) == cell


def test_other_commands_start_without_the_databases_libraries():
    code = "import sys, greedysnake.cli; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_verify_says_why_a_game_could_not_be_ranked(tmp_path):
    snake = Snake([(2, 2)])
    snake.score = 999
    file = tmp_path / "replay.txt"
    file.write_text(str(Game(Rules(), snakes=[snake]).replay()))
    assert "Unranked: it opens with points" in CliRunner().invoke(app, ["verify", str(file)]).stdout
