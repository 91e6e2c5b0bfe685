"""Nothing is lost: tabs that share one shelf, without a browser."""

import itertools
import json
from pathlib import Path

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Replay
from greedysnake.engine.envelope import UnreadableError
from greedysnake.play.cabinet import Cabinet
from greedysnake.play.modes.race import Race
from greedysnake.play.modes.solo import Solo
from greedysnake.play.settings import OPTIONS, Settings
from greedysnake.play.storage import records as records_module
from greedysnake.play.storage.archive import Archive
from greedysnake.play.storage.backup import export_text, import_text
from greedysnake.play.storage.preferences import Preferences
from greedysnake.play.storage.records import Records
from support.shelf import Shelf

VERSION_1 = Path(__file__).parents[1] / "stored/version-1.json"
CIRCUIT = (">>>v", "^<<v", ">>^v", "^<<<")
WAYS = {"^": UP, "v": DOWN, "<": LEFT, ">": RIGHT}
STAMPS = itertools.count()


class Visit:
    def __init__(self, shelf, query="width=4&height=4", *, touch=False):
        self.archive = Archive(shelf, json.loads)
        self.records = Records(self.archive, lambda: f"2030-01-01T00:00:00Z/{next(STAMPS):06x}")
        self.preferences = Preferences(self.archive, touch=touch)
        settings = Settings.from_query(query).paced(relaxed=touch)
        self.cabinet = Cabinet(Solo(settings, self.records, lambda: 1))
        self.clock = itertools.count(0, 20)

    def eat(self, score):
        """Circle the 4x4 board until the score is reached, then pause."""
        self.cabinet.start()
        session = self.cabinet.session
        while session.snake.score < score:
            x, y = session.snake.head
            if WAYS[CIRCUIT[y][x]] is not session.snake.direction:
                self.cabinet.turn(WAYS[CIRCUIT[y][x]])
            self.cabinet.frame(next(self.clock))
            assert session.snake.death is None
        self.cabinet.pause()
        return self

    def finish(self, score):
        self.eat(score).cabinet.reset()
        return self

    def resume(self):
        entry = self.records.unfinished()[-1]
        self.cabinet.session = self.cabinet.home.resume(entry, entry.replay(), lambda: 0)
        return self


def scores(shelf, kind):
    return [json.loads(shelf[key])["score"] for key in sorted(shelf) if key.startswith(kind)]


@pytest.fixture
def shelf():
    return Shelf()


def test_two_tabs_keep_each_others_games_and_settings(shelf):
    one, two = Visit(shelf), Visit(shelf)
    one.finish(3).preferences.set("theme", "dark")
    two.finish(2).preferences.set("sound", False)
    later = Visit(shelf).preferences
    assert (later["theme"], later["sound"]) == ("dark", False)
    assert [scores(shelf, kind) for kind in ("best", "game", "unfinished")] == [[3], [3, 2], []]


def test_two_tabs_that_resume_one_save_each_keep_their_game(shelf):
    Visit(shelf).eat(1)
    one, two = Visit(shelf).resume(), Visit(shelf).resume()
    one.eat(2)
    two.eat(3)
    assert scores(shelf, "unfinished") == [2, 3]


def test_a_game_that_another_tab_gave_up_is_saved_again_by_its_own(shelf):
    own = Visit(shelf).eat(2)
    Visit(shelf).resume().cabinet.reset()
    own.cabinet.pause()
    assert scores(shelf, "unfinished") == [2]


def test_a_full_shelf_keeps_the_old_save_and_an_export_has_the_rest(shelf):
    Visit(shelf).eat(1)
    shelf.full = True
    visit = Visit(shelf).resume().finish(3)
    assert scores(shelf, "") == [1]
    assert visit.archive.problems == ["unsaved"]
    assert scores(json.loads(export_text(visit.archive))["items"], "game") == [3]


def test_a_best_held_in_memory_does_not_hide_another_tabs(shelf):
    shelf.full = True
    visit = Visit(shelf).finish(1)
    shelf.full = False
    Visit(shelf).finish(5)
    visit.finish(2)
    assert scores(shelf, "best") == [5]


@pytest.mark.parametrize(
    "text", ['{"version": 1, "val', '{"version": 2}', "[]", '{"version": 1, "value": "sepia"}']
)
def test_what_this_version_cannot_read_is_never_touched(shelf, text):
    keys = ["setting:device:theme", "setting:device:preset", "setting:classic:shape"]
    keys.append("best:" + Visit(shelf).cabinet.home.contest)
    shelf.update(dict.fromkeys(keys, text))
    visit = Visit(shelf).finish(1)
    visit.preferences.set("theme", "dark")
    visit.preferences.remember(Settings("classic", {"shape": "round"}), OPTIONS)
    visit.preferences.remember(Settings("classic"), OPTIONS)
    assert visit.archive.problems == ["unreadable"]
    moved = Shelf()
    import_text(Visit(moved).archive, export_text(visit.archive))
    for place in (shelf, moved):
        assert [place[key] for key in keys] == [text] * 4
        assert Visit(place).preferences["theme"] == "dark"
        assert Visit(place).cabinet.home.best().score == 1


def test_old_games_go_only_once_a_new_one_is_stored(shelf, monkeypatch):
    monkeypatch.setattr(records_module, "MOST_RECENT_GAMES", 2)
    damaged = {"game:0:a": "?", "game:1:a": "?", "game:9:a": "?"}
    shelf.update(damaged)
    visit = Visit(shelf).finish(4).finish(1).finish(2).finish(3)
    assert 4 not in [entry.score for entry in visit.records.recent(9)]
    assert [entry.score for entry in visit.records.recent(1)] == [3]
    assert scores(shelf, "best") == [4]
    assert damaged.items() <= shelf.items()
    before, shelf.full = dict(shelf), True
    visit.finish(1)
    assert shelf == before


@pytest.mark.parametrize(("was_touch", "is_touch"), [(True, True), (True, False), (False, True)])
def test_a_resumed_game_has_its_own_look_and_pace(shelf, was_touch, is_touch):
    before = Visit(shelf, "width=4&height=4&head=123456", touch=was_touch).eat(1).cabinet.session
    after = Visit(shelf, touch=is_touch).resume().cabinet.session
    assert (after.state, after.settings["head"]) == ("paused", "#123456")
    assert after.interval == before.interval
    assert ("speed" in after.settings.changes) == (was_touch != is_touch)


def test_a_resumed_game_keeps_its_boost(shelf):
    visit = Visit(shelf, "preset=dash")
    visit.cabinet.start()
    while visit.cabinet.session.game.tick < 3:
        if visit.cabinet.session.interval == 150:
            visit.cabinet.turn(RIGHT)
        visit.cabinet.frame(next(visit.clock))
    visit.cabinet.pause()
    assert Visit(shelf).resume().cabinet.session.interval == 100


def test_a_race_waits_when_the_settings_change(shelf):
    visit = Visit(shelf).finish(2)
    visit.cabinet.enter(Race(visit.cabinet.home.best().replay(), visit.records))
    visit.eat(1).cabinet.configure(visit.cabinet.home.settings.changed("head", "#123456"))
    [entry] = visit.records.unfinished()
    rival = Replay.parse(entry.item["origin"])
    session = Race(rival, visit.records).resume(entry, entry.replay(), lambda: 0)
    assert session.ghost.game.tick == session.game.tick > 0


def test_an_import_merges_and_keeps_the_better_of_two(shelf):
    there = Visit(Shelf()).finish(4).eat(1)
    there.preferences.set("theme", "light")
    here = Visit(shelf).finish(2)
    here.preferences.set("theme", "dark")
    assert import_text(here.archive, export_text(there.archive)) == (3, True)
    earlier = export_text(there.archive)
    assert import_text(here.archive, export_text(there.eat(3).archive)) == (1, True)
    assert import_text(here.archive, earlier) == (0, True)
    assert [scores(shelf, kind) for kind in ("best", "game", "unfinished")] == [[4], [4, 2], [3]]
    assert Visit(shelf).preferences["theme"] == "dark"


def test_an_import_that_found_no_room_says_so_and_can_be_repeated(shelf):
    text, archive = VERSION_1.read_text(), Visit(shelf).archive
    shelf.full = True
    assert [import_text(archive, text)[1] for _ in range(2)] == [False, False]
    shelf.full = False
    assert import_text(archive, text)[1]
    assert shelf.keys() == json.loads(text)["items"].keys()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("\n}}", "", "damaged"),
        ("greedysnake-records", "other", "missing"),
        ('"version": 1', '"version": 2', "newer"),
        ("\n}}", ', "z": 1}}', "damaged"),
        ("\n}}", ', "z\\n": ""}}', "damaged"),
    ],
)
def test_a_bad_file_changes_nothing(shelf, old, new, reason):
    with pytest.raises(UnreadableError) as refusal:
        import_text(Visit(shelf).archive, VERSION_1.read_text().replace(old, new))
    assert (refusal.value.reason, shelf) == (reason, {})


def test_a_version_1_export_opens_whole(shelf):
    text = VERSION_1.read_text()
    assert import_text(Visit(shelf).archive, text) == (len(json.loads(text)["items"]), True)
    visit = Visit(shelf)
    entries = visit.records.bests() + visit.records.recent(9) + visit.records.unfinished()
    assert [entry.replay().run().snakes[0].score for entry in entries] == [5, 2, 5, 1, 3]
    assert Replay.parse(entries[-1].item["origin"]) == entries[0].replay()
    assert visit.preferences["theme"] == "dark"
    assert visit.preferences.settings().as_query() == "preset=neon&wrap=on"
    assert visit.archive.problems == []
