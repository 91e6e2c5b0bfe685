"""Reading and writing levels."""

import json
import pickle
import random
import runpy
from pathlib import Path
from string import Formatter

import pytest

import greedysnake
from greedysnake import Level
from greedysnake.engine.bits import BitWriter
from greedysnake.engine.envelope import Envelope
from greedysnake.engine.level import LevelError, errors, warnings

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


@pytest.mark.parametrize(("kind", "module"), [("fault", errors), ("warning", warnings)])
def test_the_page_can_word_every_fault_and_warning(kind, module):
    def blanks(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    web, words = Path(greedysnake.__file__).parent / "web", {}
    for file in (web / "features/level/en.json", web / "menus/en.json"):
        words |= json.loads(file.read_text(encoding="utf-8"))
    for reason, message in module.MESSAGES.items():
        assert blanks(words[f"level-{kind}-{reason}"]) == blanks(message)


@pytest.mark.parametrize(
    ("text", "reason", "cell", "details"),
    [
        (">.#.\n..#.\n..##\n..#.", "walled", (3, 0), {"count": 3}),
        ("twists: mirror\n>....\n.....\n..*..\n.....\n.....", "mirrored", (2, 2), {}),
        (">...\n.#.#\n.#v#\n.###", "stuck", (2, 2), {"start": 2}),
        ("speed fast\n" + GRID, "title", None, {"line": 1, "text": "'speed fast'"}),
        ("\nNAME Tom\n" + GRID, "name", None, {"line": 2, "text": "'Tom'"}),
        (">...\n....\n\n....\n....", "joined", None, {"line": 3}),
    ],
)
def test_a_warning(text, reason, cell, details):
    (warning,) = Level.parse(text).warnings
    assert (warning.reason, warning.cell, warning.details) == (reason, cell, details)


def test_a_plain_level_has_no_warning():
    assert Level.parse("# a note\n" + CLEAN.replace("\n", "\n\n")).warnings == []
    assert Level([">...."] + ["..*.."] * 3, twists=["mirror"]).warnings == []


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
        (LINK.replace("level1", "level3"), "link-newer"),
        ("hello", "link-missing"),
    ],
)
def test_a_bad_link(text, reason):
    assert refusal(Level.from_link, text).reason == reason


def test_the_busiest_level_fits_in_a_link():
    level = Level(["v" + "#" * 199] + [".#" * 100] * 199, "长" * 60)
    assert Level.from_link(level.link_text()) == level


def test_runs_of_any_length_are_written_as_plain_numbers_and_read_back():
    chance = random.Random(2)
    for _ in range(30):
        runs = [(3, 1), (0, 1)]
        while (left := 3000 - sum(length for _, length in runs)) > 0:
            symbol = 1 - runs[-1][0]
            runs.append((symbol, min(left, chance.randint(1, 2 ** chance.randrange(9)))))
        cells = "".join(".#*^"[symbol] * length for symbol, length in runs)
        level = Level([cells[at : at + 60] for at in range(0, 3000, 60)])
        bits = BitWriter()
        for number in (60, 50, 0, 0, 0):
            bits.number(number)
        bits.put(0, 1)
        bits.block(b"")
        for symbol, length in runs:
            bits.number(symbol)
            bits.number(length - 1)
        seal, data = Envelope("level", "level", 1, 9999).seal, bits.to_bytes()
        assert (level.link_text(), Level.from_link(seal(data))) == (seal(data), level)
        for damaged in (data[:-1], data + b"\xff"):
            assert refusal(Level.from_link, seal(damaged)).reason == "link-altered"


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
            assert not level.new_game().over
            read += 1
    assert read > 50
