import json
import os
from collections import Counter
from pathlib import Path

import platformdirs
import pytest

from greedysnake import Replay, Rules
from greedysnake.arena.debug import play_here
from greedysnake.arena.entrant import read_entrants
from greedysnake.arena.saving import cache_folder, save_games
from greedysnake.arena.settings import ArenaSettings
from greedysnake.engine.level import Level
from greedysnake.engine.level.played import level_of
from greedysnake.engine.names import names_at

LEVEL = (
    "name: Hall\ngoal: 2\n##########\n#...>....#\n#........#\n#........#\n#....<...#\n##########\n"
)


def test_every_game_has_a_line_and_a_replay_that_agree_with_the_table(arena):
    summary = arena.summary("straight.py easy --games 4 --seed 3 --move-time 60 --replays kept")
    folder = Path(summary["replays"])
    assert folder.parent == arena.folder / "kept"
    games = [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]
    assert [game["seed"] for game in games] == [3, 4, 5, 6]
    deaths = Counter()
    for game in games:
        replay = Replay.parse((folder / game["file"]).read_text())
        assert str(replay) == game["replay"]
        ends = [(snake.score, snake.death) for snake in replay.run().snakes]
        assert ends == [(bot["score"], bot["death"]) for bot in game["bots"]]
        names = names_at(replay, 0)
        assert names == [bot["name"] for bot in game["bots"]]
        deaths[ends[names.index("straight.py")][1]] += 1
    del deaths[None]
    assert summary["bots"][0]["deaths"] == deaths != {}


def test_a_run_replaces_no_file(tmp_path):
    def save(bot):
        settings = ArenaSettings(read_entrants([bot]), Rules(), 1, 0, 5, 1, 1)
        return save_games(settings, [play_here(settings)], tmp_path)

    first = save("easy")
    (first / "seed-0.txt").write_text("mine")
    assert save("easy") == first != save("normal")
    assert (first / "seed-0.txt").read_text() == "mine"


def test_only_old_runs_are_cleared_from_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    old, new, other = (tmp_path / "arena" / f"run-{name}" for name in ("a" * 12, "b" * 12, "mine"))
    for folder in (old, new, other):
        folder.mkdir(parents=True)
    for folder in (old, other):
        os.utime(folder, (0, 0))
    assert set(cache_folder().iterdir()) == {new, other}


@pytest.mark.parametrize(("bots", "as_link"), [("normal", False), ("normal straight.py", True)])
def test_a_level_is_played_from_its_file_or_its_link(arena, bots, as_link):
    level = Level.parse(LEVEL)
    arena.write("hall.txt", LEVEL)
    typed = f"http://127.0.0.1/#level={level.link_text()}" if as_link else "hall.txt"
    summary = arena.summary(f"{bots} --level {typed} --games 1 --move-time 60")
    assert level_of(Replay.parse(Path(summary["replays"], "seed-0.txt").read_text())) == level
    normal = summary["bots"][0]
    assert normal["wins"] == 1
    assert as_link or normal["score"]["mean"] == level.goal
