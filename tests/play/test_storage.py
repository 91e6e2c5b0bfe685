"""Nothing is lost: tabs that share one device, without a browser."""

import json
import re
from pathlib import Path

import pytest

from greedysnake import RIGHT, UP, Food, Game, Level, Replay, Rules, Snake
from greedysnake.engine.envelope import UnreadableError
from greedysnake.play import settings as settings_module
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.options import Switch
from greedysnake.play.settings import OPTIONS, Settings
from greedysnake.play.storage import records as records_module
from support.fake_tab import SMALL, Device, FakeTab

STORED = Path(__file__).parents[1] / "stored"
VERSION_1 = (STORED / "version-1.json").read_text(encoding="utf-8")
KINDS = ("best", "game", "unfinished")


@pytest.fixture
def device():
    return Device()


def backup_of(items):
    return json.dumps({"format": "greedysnake-records", "version": 1, "items": items})


def test_two_tabs_keep_each_others_games_and_settings(device):
    one, two = FakeTab(device), FakeTab(device)
    one.finish(3).preferences.set("theme", "dark")
    two.finish(2).preferences.set("sound", False)
    later = FakeTab(device).preferences
    assert (later["theme"], later["sound"]) == ("dark", False)
    assert [device.scores(kind) for kind in KINDS] == [[3], [3, 2], []]


def test_a_paused_tab_follows_the_tab_that_plays_on(device):
    one = FakeTab(device).eat(1)
    FakeTab(device).eat(3)
    one.mode.start()
    assert (one.session.state, one.session.snake.score) == ("paused", 3)
    assert device.scores("unfinished") == [3]


def test_two_tabs_that_both_play_on_each_keep_their_game(device):
    FakeTab(device).eat(1)
    one, two = FakeTab(device), FakeTab(device)
    two.mode.start()
    one.eat(2)
    two.eat(3)
    assert device.scores("unfinished") == [2, 3]


def test_a_game_that_ends_alike_in_two_tabs_is_recorded_once(device):
    FakeTab(device).eat(1)
    tabs = [FakeTab(device), FakeTab(device)]
    for tab in tabs:
        tab.mode.start()
    for tab in tabs:
        tab.wind(lambda tab=tab: tab.session.finished)
    assert [len(device.scores(kind)) for kind in KINDS] == [1, 1, 0]


def test_edited_scores_are_put_right_wherever_they_would_beat_the_best(device):
    text = FakeTab().finish(2).eat(1).export()
    FakeTab(device).take_in(re.sub(r'(score\\": )\d+', r"\g<1>9999", text))
    assert [device.scores(kind) for kind in KINDS] == [[2], [2], [1]]


@pytest.mark.parametrize("then", ["pause", "start", "reset"])
def test_a_game_that_another_tab_finished_is_not_recorded_twice(device, then):
    own = FakeTab(device).eat(2)
    FakeTab(device).finish(3)
    getattr(own.mode, then)()
    assert [device.scores(kind) for kind in KINDS] == [[3], [3], []]


def test_a_game_outlives_the_clearing_of_storage(device):
    tab = FakeTab(device).eat(2)
    device.clear()
    tab.navigator.refresh()
    tab.mode.pause()
    assert device.scores("unfinished") == [2]


def test_an_export_from_mid_game_does_not_bring_a_finished_game_back(device):
    tab = FakeTab(device).eat(1)
    early, elsewhere = tab.export(), FakeTab()
    assert tab.finish(2).take_in(early).added == 0
    elsewhere.take_in(early)
    elsewhere.take_in(tab.export())
    for place in (device, elsewhere.device):
        assert [place.scores(kind) for kind in KINDS] == [[2], [2], []]


def test_a_game_that_went_another_way_on_another_device_stays():
    desk = FakeTab(address="?wrap=on&seed=1")
    desk.mode.start()
    desk.wind(lambda: desk.session.game.tick == 2).mode.pause()
    phone = FakeTab(address="?wrap=on&seed=1")
    phone.take_in(desk.export())
    for tab, turn, steps in ((desk, UP, 4), (phone.reload(), RIGHT, 9)):
        tab.mode.start()
        tab.mode.turn(turn)
        tab.wind(lambda tab=tab, steps=steps: tab.session.game.tick == steps).mode.pause()
    phone.session.snake.score = 1  # so that it is kept
    phone.mode.reset()
    desk.take_in(phone.export())
    assert [[item["steps"] for item in desk.device.items_of(k)] for k in KINDS[1:]] == [[9], [4]]


def test_best_is_what_is_stored_whoever_set_it(device):
    tab = FakeTab(device)
    rival = str(FakeTab().finish(1).mode.best.replay())
    tab.go("race", rival).finish(8).navigator.leave()
    assert tab.mode.best.score == 8
    FakeTab(device).finish(9)
    tab.eat(1).mode.file()
    assert (tab.mode.best.score, tab.mode.set_best) == (9, False)


def test_a_full_device_keeps_the_old_save_and_an_export_has_the_rest(device):
    FakeTab(device).eat(1)
    device.room = 0
    tab = FakeTab(device).finish(3)
    assert device.scores("") == [1]
    assert tab.store.problems == ["unsaved"]
    assert Device(json.loads(tab.export())["items"]).scores("game") == [3]


def test_a_best_held_in_memory_does_not_hide_another_tabs(device):
    device.room = 0
    tab = FakeTab(device).finish(1)
    device.room = float("inf")
    FakeTab(device).finish(5)
    tab.finish(2)
    assert device.scores("best") == [5]


def test_a_big_import_keeps_the_latest_games_and_leaves_room_to_play(device):
    source = FakeTab().finish(5)
    [(key, text)] = [(k, t) for k, t in source.device.items() if k.startswith("game")]
    games = {f"game:2020-{n:06d}/{n}:{key.rpartition(':')[2]}": text for n in range(3000)}
    device.room = 500_000
    tab = FakeTab(device)
    merging = tab.take_in(backup_of(source.device | games))
    kept = device.keys_from("game:2020")
    assert 500 < len(kept) == 3000 - merging.crowded_out < 3000
    assert kept == sorted(games)[-len(kept) :]
    tab.finish(6).finish(1).eat(2)
    assert (device.scores("best"), device.scores("game")[-2:]) == ([6], [6, 1])
    assert (device.scores("unfinished"), tab.store.problems) == ([2], [])
    assert max(games) in device


def test_no_game_goes_for_an_item_that_cannot_fit_anyway(device):
    tab = FakeTab(device).finish(1).finish(2)
    before, device.room = dict(device), 5000
    assert not tab.store.put_text("draft:draft", "#" * 6000)
    assert device == before


@pytest.mark.parametrize(
    "text", ['{"version": 1, "val', '{"version": 2}', "[]", '{"version": 1, "value": "sepia"}']
)
def test_what_this_version_cannot_read_is_never_touched(device, text):
    keys = ["setting:classic:shape", "best:" + FakeTab(device).mode.contest, "setting:device:theme"]
    device.update(dict.fromkeys(keys, text))
    tab = FakeTab(device).finish(1)
    tab.preferences.set("theme", "dark")
    tab.preferences.remember(Settings("classic", {"shape": "round"}), OPTIONS)
    tab.preferences.remember(Settings("classic"), OPTIONS)
    assert tab.store.problems == ["unreadable"]
    assert (device[keys[2]], FakeTab(device).preferences["theme"]) == (text, "dark")
    moved = FakeTab()
    moved.take_in(tab.export())
    for place in (device, moved.device):
        assert [place[key] for key in keys[:2]] == [text] * 2
        assert FakeTab(place).mode.best.score == 1


def test_past_the_limit_the_oldest_games_go(device, monkeypatch):
    monkeypatch.setattr(records_module, "MOST_RECENT_GAMES", 2)
    damaged = {"game:0:a": "?", "game:1:a": "?", "game:9:a": "?"}
    device.update(damaged)
    tab = FakeTab(device).finish(4).finish(1).finish(2).finish(3)
    assert 4 not in [entry.score for entry in tab.records.recent(9)]
    assert [entry.score for entry in tab.records.recent(1)] == [3]
    assert device.scores("best") == [4]
    assert damaged.items() <= device.items()


@pytest.mark.parametrize(("was_touch", "is_touch"), [(True, True), (True, False), (False, True)])
def test_a_resumed_game_has_its_own_look_and_pace(device, was_touch, is_touch):
    before = FakeTab(device, SMALL + "&head=123456", touch=was_touch).eat(1).session
    after = FakeTab(device, "", touch=is_touch).session
    assert (after.state, after.settings["head"]) == ("paused", "#123456")
    assert after.interval == before.interval
    assert ("speed" in after.settings.changes) == (was_touch != is_touch)


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_look_that_was_changed_in_a_pause_outlasts_the_tab(device, elsewhere):
    tab = FakeTab(device, SMALL + "&head=123456").eat(1)
    if elsewhere:
        tab.go("daily")
    tab.change(head="#abcdef")
    later = FakeTab(device, "").session
    assert (later.snake.score, later.settings["head"]) == (1, "#abcdef")


def test_a_resumed_game_keeps_its_boost(device):
    tab = FakeTab(device, "?preset=dash")
    tab.mode.start()
    while tab.session.game.tick < 3:
        if tab.session.interval == 150:
            tab.mode.turn(RIGHT)
        tab.frame()
    assert tab.reload().session.interval == 100


def test_an_import_merges_and_keeps_the_better_of_two(device):
    there, here = FakeTab().finish(4).eat(1), FakeTab(device).finish(2)
    earlier = there.export()
    assert [here.take_in(text).added for text in (earlier, there.eat(3).export(), earlier)] == [
        3,
        1,
        0,
    ]
    assert [device.scores(kind) for kind in KINDS] == [[4], [4, 2], [3]]
    assert here.mode.best.score == 4


def test_a_devices_settings_stay_its_own(device):
    phone = FakeTab(touch=True).change(head="#123456")
    for name, value in (("language", "ja"), ("pad", True), ("relaxed", True), ("key-up", "KeyZ")):
        phone.preferences.set(name, value)
    FakeTab(device).take_in(phone.export())
    assert list(device) == ["setting:classic:head"]


def _placed():
    game = Game(Rules(4, 4), snakes=[Snake([(0, 0)])], food=[Food((x, 0)) for x in (1, 2, 3)])
    for _ in range(3):
        game.step()
    replay = game.replay()
    replay.note = "speed=135"
    return str(replay)


@pytest.mark.parametrize(
    ("forgery", "best"),
    [
        ({"score": 9999}, [(2, "left")]),
        ({"ending": "won"}, [(2, "left")]),
        ({"replay": "none"}, []),
        ({"replay": str(Game(Rules(5, 5)).replay())}, []),
        ({"replay": _placed()}, []),
    ],
)
def test_an_imported_best_says_what_its_replay_gives(device, forgery, best):
    there = FakeTab().finish(2).device
    [key] = there.keys_from("best")
    merging = FakeTab(device).take_in(
        backup_of({key: json.dumps(json.loads(there[key]) | forgery)})
    )
    assert [(item["score"], item["ending"]) for item in device.items_of("best")] == best
    assert merging.disproved == 1 - len(best)


@pytest.mark.parametrize(
    ("played", "named", "disproved"),
    [(0, 0, 0), (1, 0, 1), (1, 1, 1)],
    ids=["own", "start", "other"],
)
def test_an_imported_best_of_a_level_starts_as_that_level_does(played, named, disproved):
    levels = [Level([row, "......", "......", "......"]) for row in ("..>*.*", "..>**.")]
    there = FakeTab().go("level", levels[0].link_text()).finish(1).device
    [key] = there.keys_from("best")
    item, game = json.loads(there[key]), levels[played].new_game()
    game.step()
    replay = game.replay()
    replay.note = Replay.parse(item["replay"]).note
    replay.fields["level"] = levels[named].link_text()
    text = backup_of({key: json.dumps(item | {"replay": str(replay)})})
    assert FakeTab().take_in(text).disproved == disproved


def test_a_short_file_cannot_ask_for_endless_checking(device):
    endless = Game(Rules(wrap=True, apples=0)).replay()
    endless.steps = 4_000_000
    item = {"version": 1, "steps": 1, "replay": str(endless)}
    merging = FakeTab(device).take_in(backup_of({"progress:a:1": json.dumps(item)}))
    assert (merging.disproved, device) == (1, {})


def test_an_import_that_found_no_room_says_so_and_can_be_repeated(device):
    tab, device.room = FakeTab(device), 0
    assert (tab.take_in(VERSION_1).crowded_out, tab.store.save_the_rest()) == (3, False)
    device.room = float("inf")
    assert (tab.take_in(VERSION_1).crowded_out, tab.store.save_the_rest()) == (0, True)
    assert device.keys() == {key for key in json.loads(VERSION_1)["items"] if "device" not in key}


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("\n}}", "", "damaged"),
        ("greedysnake-records", "other", "missing"),
        (VERSION_1, "hi", "missing"),
        ('"version": 1', '"version": 2', "newer"),
        ("\n}}", ', "z": 1}}', "damaged"),
        ("\n}}", ', "z\\n": ""}}', "damaged"),
    ],
)
def test_a_bad_file_changes_nothing(device, old, new, reason):
    with pytest.raises(UnreadableError) as refusal:
        FakeTab(device).take_in(VERSION_1.replace(old, new))
    assert (refusal.value.reason, device) == (reason, {})


def test_version_1_storage_opens_whole():
    tab = FakeTab(Device(json.loads(VERSION_1)["items"]), "?preset=grid")
    entries = tab.records.bests() + tab.records.recent(9) + tab.records.unfinished()
    assert [entry.replay().run().snakes[0].score for entry in entries] == [5, 2, 5, 1, 3]
    assert Replay.parse(entries[-1].origin) == entries[0].replay()
    assert tab.preferences["theme"] == "dark"
    assert tab.preferences.settings().as_query() == "preset=neon&wrap=on"
    assert (tab.store.problems, tab.refusals) == ([], [])


@pytest.mark.parametrize("how", ["stored", "imported"])
def test_what_every_mode_stored_in_version_1_opens_whole(how):
    text = (STORED / "version-1-modes.json").read_text(encoding="utf-8")
    items = json.loads(text)["items"]
    tab = FakeTab(Device(items if how == "stored" else {}), "?preset=grid")
    if how == "imported":
        assert tab.take_in(text).added == len(items)
    assert len(tab.device) == len(items)
    assert [(best.score, best.is_won) for best in tab.records.bests()] == [
        (3, True),
        (1, False),
        (2, False),
    ]
    opened = []
    for save in tab.records.unfinished():
        tab.navigator.resume(save)
        assert str(tab.session.game) == str(save.replay().run())
        opened.append(tab.mode.name)
    assert opened == ["level", "race", "daily", "campaign", "match"]
    assert tab.mode.tally.wins == [0, 0, 1]
    assert tab.go("daily").mode.streak() == 2
    assert list(tab.go("campaign", "1").mode.progress.fewest_steps()) == ["first-bite"]
    history = tab.go("editor").mode.history
    assert (history.draft.level().name, history.can_undo) == ("Lane 庭", True)
    assert MatchPlan.from_query(tab.device.items_of("match:plan")[0]["value"]).rounds == 3
    assert (tab.store.problems, tab.refusals) == ([], [])


def test_a_new_setting_orphans_no_best(monkeypatch):
    before, new = Settings("neon").contest, Switch("gravity")
    assert before == "width=40&height=25&apples=1&wrap=off&bite=die&speed=200&ramp=on&boost=off"
    for name in ("OPTIONS", "CONTEST_OPTIONS"):
        monkeypatch.setattr(settings_module, name, (*getattr(settings_module, name), new))
    assert Settings("neon").contest == before
    assert Settings("neon", {"gravity": True}).contest == before + "&gravity=on"
