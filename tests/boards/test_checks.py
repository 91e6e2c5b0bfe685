"""What a leaderboard takes a game to be, from its replay alone."""

import json
import multiprocessing
from pathlib import Path

import pytest

import greedysnake
from boards.site_of_boards import CLASSIC, DAILY, LEVEL, play, played
from greedysnake import Food, Game, Replay, Rules, Snake, Terms
from greedysnake.engine.replay_check import faults_in
from greedysnake.engine.twists.mines import Mine
from greedysnake.play.boards.board import MOST_STEPS, board_named, board_of
from greedysnake.play.campaign.stages import STAGES
from greedysnake.server.boards import check as checking
from greedysnake.server.boards.check import check
from greedysnake.server.boards.checker import Checker
from greedysnake.server.boards.refusal import _REASONS, RejectedError
from support.fake_tab import FakeTab
from support.loop import run_async

RULES = Rules.preset("classic")


def rich_snake():
    snake = Snake(RULES.start)
    snake.score = 999
    return snake


def killed():
    game = play(Game(RULES), lambda it: it.snakes[0].score)
    game.kill(game.snakes[0], "wall")
    return game


def reason_for(board, replay):
    with pytest.raises(RejectedError) as refusal:
        check(board.key, str(replay))
    return refusal.value.reason


@pytest.mark.parametrize(
    ("reason", "game"),
    [
        ("points", Game(RULES, snakes=[rich_snake()])),
        ("start", Game(RULES, snakes=[Snake([(9, 9), (8, 9), (7, 9)])])),
        ("placed", Game(RULES, food=[Food((5, 8))])),
        ("rules", Game(RULES.replace(wrap=True))),
        ("rules", Game(RULES.replace(twists=["zen"]))),
        ("snakes", Game(RULES, players=2)),
        ("terms", Game(RULES, terms=Terms(lives=3))),
        ("terms", Game(RULES, terms=Terms(wait=1))),
        ("terms", Game(RULES, terms=Terms(last_step=9))),
        ("kills", killed()),
        ("version", Game(RULES, safe_food=True)),
        ("no-result", Game(RULES)),
    ],
)
def test_each_unfair_game_has_its_reason(reason, game):
    assert reason_for(CLASSIC, game.replay()) == reason


def test_tuned_twists_and_placed_pieces_are_faults():
    rules = RULES.replace(twists=["hunger", "mines"])
    assert faults_in(Game(rules).replay()) == []
    tuned = Game(rules.replace(parameters={"hunger.health": 99}))
    assert faults_in(tuned.replay())[0] == "parameters"
    assert faults_in(Game(rules, pieces=[Mine((1, 1))]).replay())[0] == "placed"


def test_a_mod_is_refused_without_being_needed(monkeypatch):
    monkeypatch.setattr("greedysnake.engine.stamps.write_twists", lambda _: ["melons m.py 1a2b"])
    assert reason_for(CLASSIC, Game(RULES.replace(twists=["zen"])).replay()) == "mod"


def test_a_fixed_game_must_be_that_game_and_a_level_must_be_finished():
    assert reason_for(DAILY, Game(DAILY.new_game(0).rules, 1).replay()) == "seed"
    assert reason_for(LEVEL, LEVEL.new_game(0).replay()) == "no-result"
    assert check(LEVEL.key, str(played(LEVEL))).result == played(LEVEL).steps


def test_every_level_as_the_page_plays_it_is_fair_on_its_board():
    for stage in STAGES:
        tab = FakeTab(address=f"#campaign={stage.number}", touch=stage.number % 2 == 0)
        replay = Replay.parse(str(tab.session.replay()))
        board = board_of(replay)
        assert (board.name, board.settings["speed"]) == (stage.name, tab.session.pace.step_ms)
        assert faults_in(replay, board.new_game(0)) == []


def test_a_pace_has_its_own_board():
    replay = played(CLASSIC)
    assert reason_for(board_named("preset:classic:176"), replay) == "pace"
    replay.marks.add(1, 1)
    assert reason_for(CLASSIC, replay) == "pace"


@pytest.mark.parametrize(
    "key", ["", "preset:x", "preset:neon:0200", "daily:2030-01-01:999", "daily:x", "campaign:1:41"]
)
def test_there_are_no_other_boards(key):
    with pytest.raises(ValueError, match="boards"):
        board_named(key)


@pytest.mark.parametrize("query", ["", "&ramp=on&speed=60", "&boost=on&speed=200"])
def test_the_least_time_is_a_little_under_what_the_page_takes(query):
    tab = FakeTab(address="?preset=classic&seed=3" + query)
    ghost = played(CLASSIC, 12, seed=3).playback()
    frames = 0
    tab.mode.start()
    while not ghost.done:
        ghost.step()
        tab.mode.turn(ghost.game.snakes[0].direction)  # which boosts, where that is on
        while tab.session.game.tick < ghost.game.tick:
            tab.frame()
            frames += 1
    replay = tab.session.replay()
    assert 0.7 < check(board_of(replay).key, str(replay)).seconds / (frames * 0.02) <= 1


def test_size_and_work_are_limited(monkeypatch):
    replay = played(CLASSIC, 9)
    assert reason_for(CLASSIC, str(replay)[:-9]) == "damaged"
    assert reason_for(CLASSIC, str(replay) + " " * 200_000) == "too-big"
    monkeypatch.setattr(checking, "MOST_SECONDS", -1)
    assert reason_for(CLASSIC, replay) == "too-big"
    monkeypatch.undo()
    replay.steps = MOST_STEPS + 1
    assert reason_for(CLASSIC, replay) == "too-big"


def test_an_entry_carries_no_text_of_its_senders():
    replay = played(DAILY, mark="rude")
    replay.note += "&rude=words&head=ff00aa"
    stored = Replay.parse(check(DAILY.key, str(replay)).replay)
    assert stored.fields == {"day": DAILY.name}
    assert "rude" not in stored.note
    assert "head=ff00aa" in stored.note


def test_checks_run_in_a_process_that_is_replaced_when_it_dies():
    async def run():
        checker, text = Checker(), str(played(CLASSIC))
        before = set(multiprocessing.active_children())
        with pytest.raises(RejectedError, match="damaged"):
            await checker.check(CLASSIC.key, "snake")
        (process,) = set(multiprocessing.active_children()) - before
        process.kill()
        with pytest.raises(RejectedError, match="unavailable"):
            await checker.check(CLASSIC.key, text)
        return await checker.check(CLASSIC.key, text)

    assert run_async(run()).result == 1


def test_the_page_has_words_for_every_refusal():
    words = Path(greedysnake.__file__).parent / "web/features/boards/en.json"
    worded = {key.removeprefix("refused-") for key in json.loads(words.read_bytes())}
    assert set(_REASONS) - worded == {"bad-request", "too-soon"}  # it makes none, and it waits
