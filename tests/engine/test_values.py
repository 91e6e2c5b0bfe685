"""One reader for each kind of value, wherever it is typed."""

import pytest

from greedysnake import Level
from greedysnake.engine.values import one_line, read_names, read_number, read_switch
from greedysnake.play.options import Number, Switch, Text, Twists

GRID = "\n>...\n....\n....\n...."


@pytest.mark.parametrize(
    ("key", "option", "typed", "value"),
    [
        ("wrap", Switch("wrap"), " YES ", True),
        ("wrap", Switch("wrap"), "\uff4f\uff46\uff46", False),
        ("goal", Number("goal", 1, 99), "\uff14\uff12\u3000", 42),
        ("twists", Twists("twists"), "Zen\u3001dark; zen", ("dark", "zen")),
        ("name", Text("name", 20), " 庭\u3000\x1b\uff21\u200b", "庭 \uff21"),
    ],
)
def test_a_level_and_a_setting_read_alike(key, option, typed, value):
    assert option.parse(typed) == getattr(Level.parse(f"{key}: {typed}{GRID}"), key) == value


@pytest.mark.parametrize("text", ["", "-1", "1.5", "1_0", "1 0", "\u00b2", "9" * 5000, "y"])
def test_other_text_is_no_number_and_no_switch(text):
    assert (read_number(text), read_switch(text)) == (None, None)


def test_nothing_and_zero():
    assert (read_number("0"), read_names(" , "), one_line("\n")) == (0, (), "")
