import re

import pytest


@pytest.mark.parametrize(
    ("wanted", "tag", "score"),
    [
        (["zh-CN"], "zh-Hans", "得分"),
        (["fr", "ja-JP", "en"], "ja", "スコア"),
        (["de"], "en", "Score"),
    ],
)
def test_the_browser_chooses_the_language(new_tab, wanted, tag, score):
    tab = new_tab()
    tab.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {wanted}}})")
    tab.open()
    assert (tab.page.get_attribute("html", "lang"), tab.text("#stats dt")) == (tag, score)


def test_switching_changes_every_word_at_once_and_is_kept(play):
    tab = play(locale="ja")
    tab.drive("up")
    tab.steps(30)
    for name in ("presets", "records"):
        tab.click("#open-" + name)
        tab.press("Escape")
    tab.click("#open-settings")
    tab.page.select_option("[name=language]", "en")
    tab.frame()
    for name in ("presets", "records", "settings"):
        spoken = tab.page.locator("body").aria_snapshot().replace("日本語", "")
        assert re.findall("[ぁ-ヿ]+", spoken) == []
        tab.press("Escape")
        tab.click("#open-" + name)
    assert (tab.state, tab.text("#overlay-title")) == ("over", "Game over")
    assert tab.reload().text("#start") == "Start"
