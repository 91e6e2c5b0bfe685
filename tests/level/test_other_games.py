"""Levels of nSnake and GNOME Nibbles. These samples are our own."""

import pytest

from greedysnake import DOWN, LEFT, RIGHT, Level
from greedysnake.engine.level import LevelError
from greedysnake.engine.level.reader import could_be_a_level

NSNAKE = """; A comment = no key
name    = Two rooms
author=Ann
date = today

start
########
#  @   #
#      #
### ####
#    o #
########
end
"""
CUT_OFF = NSNAKE.replace("### ####", "########")
NIBBLES = """┏━━┛..┗━━━┓
┃.++......┃
┃.+R..▼...┃
┛.........┗
....▶...◀..
┓......++.┏
┃......+R.┃
┃.........┃
┗━━┓..┏━━━┛
"""


def reasons(level):
    return [warning.reason for warning in level.warnings]


def test_an_nsnake_level():
    level = Level.from_text(NSNAKE, "rooms.nsnake")
    assert (level.name, level.author, level.wrap, level.warnings) == ("Two rooms", "Ann", False, [])
    assert level.rows[1:5] == ("#..>...#", "#......#", "###.####", "#......#")


def test_an_nsnake_level_wraps_inside_its_border_if_it_needs_to_or_says_so():
    level = Level.from_text(CUT_OFF)
    assert (level.wrap, reasons(level)) == (True, ["wrapped"])
    assert level.rows == ("..>...", "......", "######", "......")
    assert Level.from_text("wrap = on\n" + NSNAKE).wrap
    assert reasons(Level.from_text("wrap = off\n" + CUT_OFF)) == ["walled"]


def test_a_nibbles_level():
    level = Level.from_text(NIBBLES, "level099.gnl")
    assert (level.name, level.wrap, level.warnings) == ("level099", True, [])
    assert level.starts == (((6, 2), DOWN), ((4, 4), RIGHT), ((8, 4), LEFT))
    assert level.rows[0] == "####..#####"
    assert level.new_game().landing((2, 2), RIGHT) == (9, 6)


@pytest.mark.parametrize(
    ("first", "second", "reason"), [("S", "s", "two-way"), ("Q", ".", "fixed-exit")]
)
def test_a_warp_that_has_no_like_here_becomes_a_pair(first, second, reason):
    level = Level.from_text(NIBBLES.replace("R", first, 1).replace("R", second))
    assert (reasons(level), len(level.new_game().pieces)) == ([reason], 2)


def test_a_nibbles_level_in_the_older_letters():
    rows = ["c" * 92, "b" + "a" * 90 + "b", "baaap" + "a" * 86 + "b", "c" * 92]
    assert Level.from_text("\n".join(rows)).starts == (((4, 2), RIGHT),)


@pytest.mark.parametrize("text", [NSNAKE, CUT_OFF, NIBBLES], ids=["nsnake", "wrap", "nibbles"])
def test_however_it_was_saved(text):
    for old, new in (("\n", "\r\n"), ("\n", "\r"), ("\n", "\n\n"), ("\n", " \n"), ("\n", "\n  ")):
        saved = "\ufeff\n".replace(old, new) + text.replace(old, new)
        assert could_be_a_level(saved)
        assert Level.from_text(saved) == Level.from_text(text)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (NSNAKE.replace("end\n", ""), ("no-end", 6, 1)),
        (NSNAKE.replace("@", " "), ("no-player", 6, 1)),
        (NSNAKE.replace("#      #", "#     #"), ("ragged", 9, 8)),
        (NSNAKE + NSNAKE, ("two-grids", 19, 1)),
        ("wrap = maybe\n" + NSNAKE, ("bad-switch", 1, 1)),
        (NIBBLES.replace("▼", "!"), ("not-nibbles", 3, 7)),
        ("\n" + NIBBLES.replace("◀.", "◀"), ("ragged", 6, 11)),
        (NIBBLES.replace("▼", "R"), ("lone-warp", 7, 9)),
        (NIBBLES.replace("┃.........┃", "┃QQQQQQQQQ┃"), ("many-warps", 3, 4)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_fault_is_named_with_its_place(text, fault):
    with pytest.raises(LevelError) as caught:
        Level.from_text(text)
    assert (caught.value.reason, caught.value.line, caught.value.column) == fault
