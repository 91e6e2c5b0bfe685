"""`--mod` on the commands, and what replays and levels say of their mods."""

import json
import subprocess
import sys

import pytest

from greedysnake import Game, Level, Replay, Rules
from greedysnake.engine.mod import ModError
from greedysnake.mods.files import distinct, load
from greedysnake.play.storage.backup import FORMAT
from greedysnake.site.build import build_site
from support.fake_tab import Device, FakeTab
from support.mods import BAD_BOT, BAD_HOOK, LEVEL, MELONS, save, uninstall, watching


@pytest.fixture(autouse=True)
def _no_mod_stays():
    yield
    uninstall()


def run(*arguments):
    command = [sys.executable, "-m", "greedysnake", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def replay_with_a_meal():
    game = Level.parse(LEVEL).new_game()
    game.step()
    game.step()
    return str(game.replay())


def test_a_replay_and_a_level_name_their_mod_and_notice_another_version():
    load("melons.py", MELONS)
    replay, level = replay_with_a_meal(), Level.parse(LEVEL)
    texts = (str(level), level.link_text())
    assert Replay.parse(replay).run().snakes[0].score == 20
    load("melons.py", "\ufeff" + MELONS.replace("\n", " \r\n"))
    assert Replay.parse(replay).start.changed_mods == []

    load("melons.py", MELONS.replace("🍉", "🍈"))
    assert Replay.parse(replay).start.changed_mods == ["melons.py"]
    assert str(Replay.parse(replay)) == replay
    assert [Level.from_text(text).changed_mods for text in texts] == [["melons.py"]] * 2

    load("melons.py", MELONS.replace("* len", "+ len"))
    with pytest.raises(ValueError, match=r"another version of the mod melons\.py"):
        Replay.parse(replay).run()

    uninstall()
    for read, text in ((Replay.parse, replay), *[(Level.from_text, text) for text in texts]):
        with pytest.raises(ValueError, match=r"needs the mod melons\.py"):
            read(text)


def test_verify_and_level_keep_a_mods_printing_out_of_their_result(tmp_path):
    load("melons.py", MELONS)
    (tmp_path / "replay").write_text(replay_with_a_meal())
    (tmp_path / "level").write_text(LEVEL)
    file = save(tmp_path, MELONS.replace("        pass", "        print(1)") + "print(2)")
    done = run("verify", "--json", "--mod", file, tmp_path / "replay")
    assert json.loads(done.stdout)["snakes"][0]["score"] == 20
    assert "another version of the mod melons.py" in done.stderr
    assert run("level", "--mod", file, tmp_path / "level").stdout.count("Mods: melons.py ") == 1
    done = run("verify", "--mod", save(tmp_path, BAD_HOOK), tmp_path / "replay")
    assert done.stderr == "Error: melons.py, line 31: ZeroDivisionError: division by zero\n"


@pytest.mark.parametrize(
    ("source", "expected"),
    [(MELONS, '"forfeits": []'), (BAD_BOT, "melons.py line 38"), (BAD_HOOK, "melons.py, line 31")],
    ids=["good", "bot", "hook"],
)
def test_the_arena_plays_a_mods_bot_by_name(tmp_path, source, expected):
    options = ["--twists", "melons", "--games", 2, "--jobs", 1, "--max-steps", 30, "--json"]
    done = run("arena", "--mod", save(tmp_path, source), "greedy", "--move-time", 60, *options)
    assert expected in json.dumps(json.loads(done.stdout))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\nimport dataclasses", r"line 2: the page's Python .* lacks the module dataclasses"),
        ("\n\nmatch 1:\n    case 1: pass", r"line 3: the page's Python .* lacks some syntax"),
        (MELONS.replace("= 5", "= 'five'"), "line 5: points must be a whole number"),
        (MELONS.replace("Melons(", "Zen("), "line 22: there is a twist named zen already"),
        ("from greedysnake import Food\nFood.points = 5", r"line 2: changing Food\.points"),
    ],
    ids=["module", "syntax", "points", "name", "patch"],
)
def test_a_mod_that_cannot_be_loaded_names_its_line(source, message):
    with pytest.raises(ModError, match=r"melons\.py, " + message):
        load("melons.py", source, for_page=True)
    assert Game(Rules()).food[0].points == 1


def test_files_that_are_missing_or_too_alike_are_refused(tmp_path):
    (tmp_path / "other").mkdir()
    file = save(tmp_path)
    assert distinct([file, file]) == [file]
    with pytest.raises(ModError, match="no such file"):
        distinct([tmp_path / "lemons.py"])
    with pytest.raises(ModError, match="rename one"):
        distinct([file, save(tmp_path / "other")])


def test_only_a_site_with_mods_carries_their_code(tmp_path):
    assert [path for path in build_site() if "mods" in path] == []
    assert run("export", "--mod", save(tmp_path), tmp_path / "site").returncode == 0
    contents = [file.read_bytes() for file in (tmp_path / "site").rglob("*") if file.is_file()]
    assert any(b"class Glutton" in content for content in contents)
    assert not any(str(tmp_path).encode() in content for content in contents)


def test_on_a_server_a_hook_with_the_wrong_arguments_is_told_and_passed_over(tmp_path):
    with watching(save(tmp_path, MELONS.replace(", strides)", ")"))) as (_, lines):
        game = Game(Rules(twists=["melons"]))
        game.step()
        game.step()
    assert [line[:29] for line in lines] == ["melons.py, line 30: TypeError"]


def test_on_a_server_an_endless_loop_ends_only_its_room(tmp_path):
    """In a process of its own, since the limit stays once it is set."""
    file = save(tmp_path, MELONS.replace("        pass", "        while True: len('')"))
    done = subprocess.run(
        [sys.executable, "-c", _TWO_ROOMS, file], capture_output=True, text=True, check=False
    )
    assert done.stdout.split("\n")[0].startswith("melons.py, line 31: EndlessLoopError")
    assert done.stdout.split("\n")[1:] == ["room-failed", "['plain']", ""]


def test_an_imported_best_waits_for_its_mod_but_never_as_a_built_in_one():
    load("melons.py", MELONS)
    item = dict.fromkeys(("when", "settings", "seed", "ending", "origin"), "")
    item |= {"version": 1, "score": 20, "length": 4, "steps": 2, "replay": replay_with_a_meal()}
    items = {f"best:{contest}": json.dumps(item) for contest in ("twists=melons", "twists=zen")}
    uninstall()
    device = Device()
    FakeTab(device).take_in(json.dumps({"format": FORMAT, "version": 1, "items": items}))
    assert list(device) == ["best:twists=melons"]


_TWO_ROOMS = """
import asyncio, pathlib, sys
from greedysnake import Game, Rules
from greedysnake.mods import loop_limit
from greedysnake.mods.watched import WatchedMods
from greedysnake.server.database import IN_MEMORY, Database
from greedysnake.server.rooms.directory import Directory
from greedysnake.server.rooms.limits import Limits

async def main():
    WatchedMods([pathlib.Path(sys.argv[1])], print).read()
    loop_limit.MOST_SECONDS = 0.3
    loop_limit.limit_loops()
    directory = Directory(Limits(), Database(IN_MEMORY))
    _, room = [await directory.find(code, "", create=True) for code in ("plain", "modded")]
    try:
        room.run(lambda now: Game(Rules(twists=["melons"])).step())
    except Exception as error:
        print(error.args[0])
    print([code for code, running in directory.rooms.items() if not running.ending])

asyncio.run(main())
"""
