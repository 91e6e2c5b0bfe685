"""Chromium, made to look like browsers that cannot be installed here."""

import pytest

ANDROID_WEBVIEW = (
    "Mozilla/5.0 (Linux; Android 14; Pixel 8 Build/AP2A.240905.003; wv) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Version/4.0 Chrome/128.0.6613.146 Mobile Safari/537.36"
)
LACKS = {
    "Safari 16.3": "delete Document.prototype.adoptedStyleSheets",
    "Safari 15.3": "delete HTMLDialogElement.prototype.showModal; delete window.HTMLDialogElement",
    "Firefox 120": "CSS.supports = (condition) => !condition.includes(':has')",
    "Lockdown Mode": "delete window.WebAssembly",
}


def test_an_android_webview_plays(play):
    tab = play("?seed=1", user_agent=ANDROID_WEBVIEW)
    tab.eat()
    assert tab.score == 1


@pytest.mark.parametrize("reads_boot_js", [True, False])
@pytest.mark.parametrize("name", LACKS)
def test_an_old_browser_is_told_so_in_each_language(new_tab, name, reads_boot_js):
    tab = new_tab(viewport={"width": 320, "height": 480})
    tab.page.add_init_script(LACKS[name])
    if not reads_boot_js:
        tab.page.route(
            "**/boot.js", lambda route: route.fulfill(body="?.", content_type="text/javascript")
        )
    tab.page.goto(tab.address + "#editor", wait_until="networkidle")
    shown = tab.page.inner_text("body")
    for words in ("too old", "版本过旧", "古すぎる", "Chrome 108", "Firefox 121", "Safari 16.4"):
        assert words in shown
    assert shown == tab.page.inner_text("#too-old")
    assert not tab.page.evaluate("'python' in window")
    tab.errors.clear()
