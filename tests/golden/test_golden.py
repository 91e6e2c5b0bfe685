"""Replays that people hold must play the same for ever. Add to replays.json, but never edit it."""

import inspect
import json
from pathlib import Path

import pytest

from greedysnake import TWISTS, Replay, Rules
from greedysnake.engine.presets import PRESET_NAMES

GOLDEN = json.loads(Path(__file__).with_name("replays.json").read_text(encoding="utf-8"))


def outcome(text):
    """Also runs in the page. The first line is the text that the finished game writes."""
    replay = Replay.parse(text)
    game = replay.run()
    again = game.replay()
    again.note, again.marks = replay.note, replay.marks
    lines = [str(again), repr(game)]
    for snake in game.snakes:
        (x, y), fate = snake.head, snake.death or "alive"
        lines.append(f"head {x},{y} length {len(snake.body)} score {snake.score} {fate}")
    cursor = replay.marks.cursor()
    marks = [(tick, cursor.at(tick)) for tick in range(replay.steps)]
    lines.append("food " + " ".join([f"{food.cell[0]},{food.cell[1]}" for food in game.food]))
    lines.append("note " + replay.note)
    lines.append("marks " + " ".join([f"{tick}:{bit}" for tick, bit in marks if bit is not None]))
    return "\n".join([line.strip() for line in lines])


def expected(name):
    return "\n".join([GOLDEN[name]["text"], *GOLDEN[name]["result"]])


@pytest.mark.parametrize("name", GOLDEN)
def test_on_cpython(name):
    assert outcome(GOLDEN[name]["text"]) == expected(name)


def test_on_micropython(play):
    tab = play("?twists=zen")  # which fetches the twists
    tab.python("from greedysnake import Replay\n" + inspect.getsource(outcome))
    for name, golden in GOLDEN.items():
        assert tab.python(f"result = outcome({golden['text']!r})") == expected(name), name


@pytest.mark.parametrize("name", PRESET_NAMES)
def test_every_preset_has_one(name):
    assert Replay.parse(GOLDEN[name]["text"]).rules == Rules.preset(name)


@pytest.mark.parametrize("name", TWISTS)
def test_every_twist_has_one(name):
    assert Replay.parse(GOLDEN[name]["text"]).rules.twists == (name,)
