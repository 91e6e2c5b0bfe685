"""The same scripts give the same text on CPython and on the page's MicroPython.

To add one, put a portable file in scripts/. It defines `CASES`, a sequence, and `run(case)`,
which returns text.
"""

import runpy
from functools import cache
from pathlib import Path

import pytest

from greedysnake.server.hosting import create_host_app
from support.serving import serving

SCRIPTS = Path(__file__).with_name("scripts")


@pytest.fixture(scope="module")
def address():
    """Only a site with rooms has the `online` pack."""
    with serving(create_host_app()) as address:
        yield address


@cache
def on_cpython(name):
    script = runpy.run_path(str(SCRIPTS / name))
    return [script["run"](case) for case in script["CASES"]]


@pytest.mark.parametrize("name", sorted(path.name for path in SCRIPTS.glob("*.py")))
def test_both_interpreters_agree(play, name):
    tab = play()
    for pack in ("twists", "menus", "bots", "level", "match", "online"):
        tab.python(f"import host\nresult = host.loadPack({pack!r})")
    source = (SCRIPTS / name).read_text(encoding="utf-8")
    count = tab.python(f"script = {{}}\nexec({source!r}, script)\nresult = len(script['CASES'])")
    assert count == len(on_cpython(name)) > 0
    for index, expected in enumerate(on_cpython(name)):
        # A call for each case, because MicroPython collects garbage only between calls.
        actual = tab.python(f"result = script['run'](script['CASES'][{index}])")
        assert actual == expected, f"case {index}"


def test_the_random_games_reach_every_ending():
    games = on_cpython("games.py")
    assert len(games) == 200
    for ending in ("wall", "self", "snake", "head-on", ", won>"):
        assert sum(ending in game for game in games) >= 5, ending
    assert sum("eaten 0\n" not in game for game in games) >= 180


def test_every_bad_argument_raises_value_error():
    assert {text.split(":")[0] for text in on_cpython("bad_arguments.py")} == {"ValueError"}


def test_the_damaged_replays_reach_most_refusals():
    lines = {line for text in on_cpython("replays.py") for line in text.splitlines()}
    assert {"missing", "cut", "altered", "newer", "several", "strayed"} <= lines
    assert "False" not in lines
