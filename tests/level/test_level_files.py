"""Reading and writing levels."""

import json
import pickle
import random
import runpy
from pathlib import Path

import pytest

import greedysnake
from greedysnake import Level
from greedysnake.engine.envelope import Envelope
from greedysnake.engine.level import LevelError
from greedysnake.engine.level.errors import MESSAGES

SAMPLES = runpy.run_path(str(Path(__file__).parents[1] / "parity/scripts/levels.py"))
CLEAN, GRID = SAMPLES["CLEAN"], SAMPLES["GRID"]
LINK = "level1-14-OXkAeEei3SkRwA-dc9d9cc2"


def refusal(read, *arguments, **keywords):
    with pytest.raises(LevelError) as caught:
        read(*arguments, **keywords)
    return caught.value


def test_the_clean_file():
    level = Level.parse(CLEAN)
    assert (level.name, level.goal, level.speed, level.wrap) == (SAMPLES["NAME"], 5, 120, True)
    assert (level.width, level.height, level.twists) == (8, 5, ("dark", "portals"))
    assert str(level) == CLEAN


@pytest.mark.parametrize("text", SAMPLES["VARIANTS"], ids=range(len(SAMPLES["VARIANTS"])))
def test_a_variant_gives_the_clean_file(text):
    assert str(Level.parse(text)) == CLEAN


@pytest.mark.parametrize("fault", SAMPLES["FAULTS"], ids=lambda fault: fault[1])
def test_a_fault_is_named_with_its_place(fault):
    error = refusal(Level.parse, fault[0])
    assert (error.reason, error.line, error.column) == fault[1:]
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_the_page_can_word_every_fault():
    words = Path(greedysnake.__file__).parent / "web/static/packs/level/en.json"
    keys = json.loads(words.read_text(encoding="utf-8"))
    assert {"level-fault-" + reason for reason in MESSAGES} <= set(keys)


def test_the_constructor_checks_likewise():
    assert refusal(Level, [">.#.", "..#*", "..#.", "..#."]).cell == (3, 1)
    assert refusal(Level, GRID.split(), goal=0).reason == "bad-number"
    assert refusal(Level, GRID.split(), wrap="on").reason == "bad-switch"
    assert Level(GRID.split(), "a\nb\x1b\u202e").name == "a b"


def test_a_first_version_link_still_opens():
    level = Level(["######", "#..>*#", "#....#", "######"], "x")
    assert level.link_text() == LINK
    assert Level.from_text(f"Try https://example.org/#level={LINK[:20]}\n{LINK[20:]} !") == level


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (LINK[:-3], "link-cut"),
        (LINK.replace("OX", "XO"), "link-altered"),
        (Envelope("level", "level", 1, 99).seal(b"\xff\xff"), "link-altered"),
        (LINK.replace("level1", "level2"), "link-newer"),
        ("hello", "link-missing"),
    ],
)
def test_a_bad_link(text, reason):
    assert refusal(Level.from_link, text).reason == reason


def test_the_busiest_level_fits_in_a_link():
    level = Level([">" + "#" * 199] + [".#" * 100] * 199, "长" * 60)
    assert Level.from_link(level.link_text()) == level


def test_a_damaged_file_is_read_or_refused_at_a_real_line():
    chance, read = random.Random(1), 0
    for _ in range(1500):
        text = list(CLEAN)
        for _ in range(chance.randint(1, 3)):
            text[chance.randrange(len(text))] = chance.choice([*"#.*>v: \n\uff03…1x{", ""])
        try:
            level = Level.parse("".join(text))
        except LevelError as error:
            assert 1 <= error.line <= text.count("\n") + 1  # noqa: PT017
        else:
            assert Level.parse(str(level)) == Level.from_link(level.link_text()) == level
            assert level.new_game().tick == 0
            read += 1
    assert read > 50
