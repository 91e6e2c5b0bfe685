import pytest

from greedysnake import Game, Rules
from greedysnake.engine.presets import PRESET_NAMES
from greedysnake.play.options import OptionError
from greedysnake.play.settings import Settings


@pytest.mark.parametrize("preset", PRESET_NAMES)
def test_unchanged_settings_play_the_presets_rules(preset):
    assert Settings(preset).rules == Rules.preset(preset)


@pytest.mark.parametrize("preset", PRESET_NAMES)
@pytest.mark.parametrize("size", [(4, 4), (200, 4), (4, 200)])
def test_every_preset_starts_on_any_board(preset, size):
    settings = Settings(preset, {"width": size[0], "height": size[1]})
    assert not Game(settings.rules).over


def test_settings_survive_their_text_form():
    texts = {"preset": " Dash ", "wrap": "TRUE", "speed": "090", "head": "AABBCC", "other": "x"}
    settings = Settings.from_texts(texts)
    assert settings.changes == {"wrap": True, "speed": 90, "head": "#aabbcc"}
    assert Settings.from_query(settings.as_query()).changes == settings.changes


@pytest.mark.parametrize(
    ("name", "text"),
    [("width", "3"), ("width", "1e2"), ("width", "1_0"), ("width", ""), ("speed", "9" * 5000),
     ("wrap", "maybe"), ("bite", "nibble"), ("head", "red"), ("head", "12345g")],
)  # fmt: skip
def test_bad_text_names_its_option(name, text):
    with pytest.raises(OptionError, match=f"^{name} cannot be"):
        Settings.from_texts({name: text})
