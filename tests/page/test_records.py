"""The records screen, and what survives a reload."""

import json
from pathlib import Path

import pytest

from support.axe import violations

VERSION_1 = (Path(__file__).parents[1] / "stored/version-1.json").read_text()
SMALL = "?width=4&height=4&seed=1"


def import_file(tab, text):
    tab.page.evaluate("document.getElementById('dismiss')?.click()")
    file = {"name": "records.json", "mimeType": "application/json", "buffer": text.encode()}
    tab.page.set_input_files("#import-file", file)
    outcome = tab.page.locator("#notice-text").filter(has_not_text="Checking")
    return outcome.text_content(timeout=60_000)


def export_file(tab):
    with tab.page.expect_download() as download:
        tab.click("#export")
    return json.loads(download.value.path().read_text())["items"]


def points(tab, section):
    return tab.page.locator(f"#{section} .points").all_text_contents()


def test_a_win_and_another_tabs_game_and_settings_survive_a_reload(play):
    one = play(SMALL)
    two = play("?preset=neon&seed=1", beside=one)
    one.fill_small_board()
    assert one.state == "won"
    two.eat()
    two.click("#reset")
    two.python("from greedysnake.web.main import preferences\npreferences.set('theme', 'contrast')")
    one.reload().click("#open-records")
    assert sorted(points(one, "bests")) == ["1", "14"]
    assert points(one, "recent") == ["1", "14"]
    assert one.page.get_attribute("#plot .bars", "d").count("z") == 1
    assert (
        one.python("from greedysnake.web.main import preferences\nresult = preferences['theme']")
        == "contrast"
    )


def test_imports_merge_and_strange_text_stays_text(play):
    tab = play()
    tab.click("#open-records")
    assert "cut short" in import_file(tab, VERSION_1[:-9])
    assert "New items: 6" in import_file(tab, "\ufeff" + VERSION_1.replace("\n", "\r\n"))
    assert "New items: 0" in import_file(tab, VERSION_1)
    assert points(tab, "recent") == ["1", "5", "2"]

    backup = json.loads(VERSION_1)
    game = json.loads(backup["items"][min(backup["items"])])
    odd = ["<img src=x onerror=alert(1)>", "{0}{", "__proto__", "蛇🐍" * 400, "\ud800\0", ""]
    items = backup["items"] = {"future:thing": "蛇"}
    for index, text in enumerate(odd):
        item = dict.fromkeys(("when", "seed", "ending", "replay", "origin"), text)
        item |= {"settings": "preset=" + text, "title": text, "score": (-1) ** index * 2**40}
        name = text[:30].replace("\ud800\0", "")
        for kind in ("best", "game:9", "unfinished:9"):
            items[f"{kind}:width={name}&wrap={name}&apples={name}&{index}"] = json.dumps(
                game | item
            )
    assert "bear them out: 6" in import_file(tab, json.dumps(backup))
    assert "<img" in tab.text("#recent")
    assert str(2**40) in points(tab, "recent")
    assert tab.page.locator("#records img").count() == 0
    exported = export_file(tab)
    assert exported["future:thing"] == "蛇"
    for key in [key for key in items if key.startswith(("game", "unfinished"))]:
        # A save is rewritten, and half a character cannot cross into Python.
        is_whole = key.startswith("game") or "ud800" not in items[key]
        assert (json.loads(exported[key]) == json.loads(items[key])) == is_whole
    tab.click("#recent .watch >> nth=0")
    assert "no replay" in tab.text("#notice")
    assert tab.reload().state in ("ready", "paused")


def test_blocked_storage_is_playable_says_so_and_exports(new_tab):
    tab = new_tab()
    tab.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } })"
    )
    tab.open(SMALL).fill_small_board(5)
    tab.click("#reset")
    assert "blocked or full" in tab.text("#notice")
    tab.click("#open-records")
    assert sorted(key.partition(":")[0] for key in export_file(tab)) == ["best", "game"]
    assert "blocked or full" in import_file(tab, VERSION_1)


def test_a_game_and_a_best_are_deleted_and_that_is_undone(play):
    tab = play(SMALL)
    tab.fill_small_board(5)
    tab.click("#reset")
    tab.click("#open-records")
    for section, best in (("recent", "3"), ("bests", "0")):
        tab.click(f"#{section} .delete")
        assert (points(tab, section), tab.text("#best")) == ([], best)
        assert violations(tab.page) == []
        tab.click("#notice-action")
        assert (points(tab, section), tab.text("#best")) == (["3"], "3")
    tab.click("#bests .delete")
    assert tab.reload().text("#best") == "0"


@pytest.mark.parametrize("is_granted", [True, False])
def test_lasting_storage_is_asked_for_once_there_is_a_result(play, is_granted):
    tab = play(SMALL)
    spy = "yes => { navigator.storage.persist = async () => (sessionStorage.asked += '!', yes) }"
    tab.page.evaluate("sessionStorage.asked = ''")
    for asked in ("", "!"):
        tab.page.evaluate(spy, is_granted)
        tab.fill_small_board(4)
        assert tab.page.evaluate("sessionStorage.asked") == asked
        tab.click("#reset")
        assert tab.page.evaluate("sessionStorage.asked") == "!"
        assert tab.page.is_visible("#notice") == (not is_granted and not asked)
        if tab.page.is_visible("#notice"):
            with tab.page.expect_download() as download:
                tab.click("#notice-action")
            assert "best:" in download.value.path().read_text()
        tab.reload()


def test_a_large_file_of_another_kind_is_refused(play):
    tab = play(SMALL)
    tab.click("#open-records")
    assert "does not hold" in import_file(tab, "\ufffd" * 2_000_000)


def _many_games(count):
    backup = json.loads(VERSION_1)
    best = min(backup["items"])
    game = json.loads(backup["items"][best])
    items = {best: json.dumps(game | {"when": "2019"})}
    for n in range(count):
        changes = {"when": f"2020-{n:06d}", "score": n % 3, "title": "x" * 200}
        items[f"game:2020-{n:06d}/{n}:{best[5:]}"] = json.dumps(game | changes)
    return json.dumps(backup | {"items": items})


def test_after_an_import_that_overflows_new_games_are_kept_and_the_plot_knows_the_best(play):
    tab = play(SMALL)
    tab.click("#open-records")
    assert "Oldest games left out" in import_file(tab, _many_games(13_000))
    assert tab.text("#plot-caption").endswith("now 5.")
    assert tab.page.get_attribute("#plot .stairs", "d").startswith("M0 0")
    tab.press("Escape")
    tab.wind(50)
    assert tab.text("#best") == "5"
    tab.fill_small_board(9)
    tab.click("#reset")
    tab.reload().click("#open-records")
    assert (points(tab, "bests"), points(tab, "recent")[:2]) == (["7"], ["7", str(12_999 % 3)])
