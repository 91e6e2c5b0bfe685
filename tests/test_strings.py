"""Every language has every string, and the page uses exactly those."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

import greedysnake
from greedysnake.engine.level.keys import parameter_ranges
from greedysnake.engine.presets import PRESET_NAMES
from greedysnake.engine.twist import describe
from greedysnake.engine.twists import BUILT_IN, TWISTS
from greedysnake.play.campaign.stages import STAGES
from greedysnake.play.lineup import DRIVER, PATTERN
from greedysnake.play.looks.achievements import ACHIEVEMENTS
from greedysnake.play.match.plan import MODE, TEAM_COUNT
from greedysnake.play.options import Choice
from greedysnake.play.settings import OPTIONS
from greedysnake.play.storage.preferences import DEVICE_OPTIONS

PACKAGE = Path(greedysnake.__file__).parent
STATIC = PACKAGE / "web/static"
TWIST_FOLDERS = [PACKAGE / "web/twists" / twist.name() for twist in BUILT_IN]
FOLDERS = [
    STATIC / "lang",
    PACKAGE / "web/looks",
    PACKAGE / "web/menus",
    *sorted({file.parent for file in PACKAGE.glob("web/features/**/*.json")}),
    *sorted({file.parent for file in PACKAGE.glob("web/extras/**/*.json")}),
    *TWIST_FOLDERS,
]
PYTHON = "\n".join(
    file.read_text(encoding="utf-8")
    for layer in ("engine", "play", "web", "server/boards")
    for file in (PACKAGE / layer).rglob("*.py")
)
HTML = "\n".join(file.read_text(encoding="utf-8") for file in (PACKAGE / "web").rglob("*.html"))


def read(folder, language):
    strings = json.loads((folder / f"{language}.json").read_text(encoding="utf-8"))
    if folder in TWIST_FOLDERS and language == "en":  # these two are in the twist's class
        title, line = describe(TWISTS[folder.name])
        assert (folder / "icon.svg").exists()
        strings |= {f"twist-{folder.name}": title, f"how-{folder.name}": line}
    return strings


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def english_keys():
    return [key for folder in FOLDERS for key in read(folder, "en")]


def keys_asked_for():
    """Those named in full, and those made from the tables of options and presets."""
    keys = set(re.findall(r'data-(?:text|label|title)="([^"]+)"', HTML))
    to_the_player = r"(?<!client\.)(?<!self\.)say"  # not to a room
    keys.update(re.findall(rf'(?:{to_the_player})\(\s*"([a-z-]*[a-z])"', PYTHON))
    keys.update(f"{kind}-{name}" for kind in ("preset", "about") for name in PRESET_NAMES)
    for option in (*OPTIONS, *DEVICE_OPTIONS, DRIVER, PATTERN, MODE, TEAM_COUNT):
        keys.add(f"option-{option.name}")
        if isinstance(option, Choice):
            keys.update(f"{option.name}-{choice}" for choice in option.choices)
    keys.update(f"{kind}-{twist.name()}" for kind in ("twist", "how") for twist in BUILT_IN)
    keys.update(f"campaign-{stage.campaign}" for stage in STAGES)
    keys.update(f"goal-{counted}{'-1' * (goal == 1)}" for _, counted, goal in ACHIEVEMENTS)
    return keys


def is_spelt_in_python(key):
    """Whole, or as a prefix or a suffix joined to a word that the code also holds."""
    if f'"{key}"' in PYTHON:
        return True
    if key.startswith("option-") and "." in key:  # a twist's parameter
        return key.removeprefix("option-") in parameter_ranges()
    kinds = {piece.__name__.lower() for twist in BUILT_IN for piece in twist.pieces} | {"warp"}
    if key.partition("-")[0] in ("death", "fate", "piece") and key.partition("-")[2] in (
        *kinds,
        *TWISTS,
    ):
        return True
    for hyphen in re.finditer("-", key):
        start, end = key[: hyphen.start()], key[hyphen.end() :]
        if f'"{start}-{{' in PYTHON and all(f'"{word}"' in PYTHON for word in end.split("-")):
            return True
        if f'"{start}-"' in PYTHON and f'"{end}"' in PYTHON:
            return True
        if f'"{start}"' in PYTHON and f'"-{end}"' in PYTHON:
            return True
    return False


@pytest.mark.parametrize("language", ["en", "zh", "ja"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_language_has_every_string_with_the_same_placeholders(folder, language):
    english, strings = read(folder, "en"), read(folder, language)
    assert [key for key, text in strings.items() if not text.strip()] == []
    assert {key: placeholders(text) for key, text in strings.items()} == {
        key: placeholders(text) for key, text in english.items()
    }


def test_no_string_is_missing():
    assert keys_asked_for() - set(english_keys()) == set()


def test_no_string_is_unused():
    others = set(english_keys()) - keys_asked_for()
    assert {key for key in others if not is_spelt_in_python(key)} == set()


def test_no_pack_takes_a_key_that_is_taken():
    keys = english_keys()
    assert {key for key in keys if keys.count(key) > 1} == set()
