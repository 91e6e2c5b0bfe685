"""Every refusal of every format is shown in the page, in each language."""

import json
from string import Formatter

import pytest

from greedysnake.engine.level.errors import MESSAGES
from greedysnake.site.build import PACKAGE

LOCALES = {"en": "en", "zh": "zh-CN", "ja": "ja"}
GRID = "\n>...\n....\n....\n....\n"
REPLAY_REASONS = ("missing", "cut", "altered", "newer", "too-big", "several", "strayed", "no-race")
IMPORTS = {
    "damaged": "{",
    "missing": "{}",
    "newer": '{"format": "greedysnake-records", "version": 2}',
}


def strings(language):
    folders = [PACKAGE / "web" / name for name in ("static/lang", "menus", "features/level")]
    texts = [json.loads((folder / f"{language}.json").read_bytes()) for folder in folders]
    return texts[0] | texts[1] | texts[2]


def choose(tab, button, text):
    file = {"name": "file.txt", "mimeType": "text/plain", "buffer": text.encode()}
    tab.page.evaluate("document.getElementById('dismiss')?.click()")
    tab.page.set_input_files(f"#{button}-file", file)
    return tab.page.text_content("#notice-text")


def shown(tab, error):
    tab.python(
        "from greedysnake.engine.envelope import UnreadableError\n"
        "from greedysnake.engine.level import LevelError\n"
        "from greedysnake.web.notice import notice\n"
        f"notice.clear()\nnotice.refuse({error})"
    )
    return tab.page.inner_text("#notice-text")


@pytest.mark.parametrize("language", LOCALES)
def test_every_reason_is_worded(play, language, tmp_path):
    tab, texts = play("#editor", locale=LOCALES[language]), strings(language)
    for reason, message in MESSAGES.items():
        details = {name: f"<{name}>" for _, name, _, _ in Formatter().parse(message) if name}
        fault = texts["level-fault-" + reason].format(**details)
        expected = texts["level-at"].format(line=3, column=4, fault=fault)
        assert shown(tab, f"LevelError({reason!r}, (3, 4), None, {details!r})") == expected
    for reason in REPLAY_REASONS:
        assert shown(tab, f"UnreadableError({reason!r}, '')") == texts["replay-" + reason]

    for keys, line in (("speed: 20", 1), ("goal 5", 1), ("wrap: y", 1), ("twists: zen\n" * 2, 2)):
        told = choose(tab, "editor-open", keys + GRID)
        assert keys.split()[0].rstrip(":") in told
        assert told.startswith(texts["level-at"].partition("{column}")[0].format(line=line))

    tab.click("#editor .close")
    tab.click("#open-records")
    for reason, text in IMPORTS.items():
        assert choose(tab, "import", text) == texts["import-" + reason]
    (tmp_path / "large").write_bytes(bytes(20_000_001))
    tab.page.set_input_files("#import-file", tmp_path / "large")
    assert tab.page.text_content("#notice-text") == texts["import-too-big"]


def test_a_missing_or_broken_translation_gives_way_to_english(play):
    tab = play(locale="ja")
    tab.python(
        "import host, js\n"
        "js.Reflect.deleteProperty(host.strings.ja, 'death-wall')\n"
        "host.strings.ja['score-spoken'] = '{points'\n"
        "for table in (host.strings.ja, host.strings.en):\n"
        "    js.Reflect.deleteProperty(table, 'over-title')"
    )
    tab.press("up")
    tab.steps(30)
    assert tab.text("#overlay-title") == "over-title"
    assert tab.text("#overlay-detail").startswith("You hit the wall.\n")


def test_the_editor_refuses_a_walled_in_start_and_passes_warnings_on(play):
    tab = play("#editor")
    tab.press(*["down"] * 7, *["right"] * 2, *["Shift+ArrowRight"] * 2, "Shift+ArrowDown")
    tab.press("Shift+ArrowDown", *["Shift+ArrowLeft"] * 2, "Shift+ArrowUp")
    assert "cannot take one step" in tab.text("#editor-verdict")
    tab.click("#editor-test")
    assert tab.page.is_visible("#editor")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"Title\n>.#.\n..#.\n..#.\n..#."}
    tab.page.set_input_files("#editor-open-file", file)
    assert "skipped as a title" in tab.page.text_content("#notice-text")
    assert "turned to wall (cells: 4)" in tab.text("#editor-verdict")
