"""The records screen, and what survives a reload."""

import json
from pathlib import Path

VERSION_1 = (Path(__file__).parents[1] / "stored/version-1.json").read_text()
SMALL = "?width=4&height=4&seed=1"


def import_file(tab, text):
    tab.page.evaluate("document.getElementById('records-status').textContent = ''")
    file = {"name": "records.json", "mimeType": "application/json", "buffer": text.encode()}
    tab.page.set_input_files("#import-file", file)
    return tab.page.wait_for_selector("#records-status:not(:empty)").text_content()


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
    two.python("from greedysnake.web.main import page\npage.preferences.set('theme', 'contrast')")
    one.reload().click("#open-records")
    assert sorted(points(one, "bests")) == ["1", "14"]
    assert points(one, "recent") == ["1", "14"]
    assert one.page.get_attribute("#plot .bars", "d").count("z") == 1
    assert (
        one.python("from greedysnake.web.main import page\nresult = page.preferences['theme']")
        == "contrast"
    )


def test_imports_merge_and_strange_text_stays_text(play):
    tab = play()
    tab.click("#open-records")
    assert "cut short" in import_file(tab, VERSION_1[:-9])
    assert "New items: 8" in import_file(tab, "\ufeff" + VERSION_1.replace("\n", "\r\n"))
    assert "New items: 0" in import_file(tab, VERSION_1)
    assert points(tab, "recent") == ["1", "5", "2"]

    backup = json.loads(VERSION_1)
    game = json.loads(backup["items"][min(backup["items"])])
    odd = ["<img src=x onerror=alert(1)>", "{0}{", "__proto__", "蛇🐍" * 400, "\ud800\0", ""]
    items = backup["items"] = {"future:thing": "蛇"}
    for index, text in enumerate(odd):
        item = dict.fromkeys(("when", "seed", "ending", "replay", "origin"), text)
        item |= {"settings": "preset=" + text, "score": (-1) ** index * 2**40}
        name = text[:30].replace("\ud800\0", "")
        for kind in ("best", "game:9", "unfinished:9"):
            items[f"{kind}:width={name}&wrap={name}&apples={name}&{index}"] = json.dumps(
                game | item
            )
    assert "New items: 18" in import_file(tab, json.dumps(backup))
    assert "<img" in tab.text("#bests")
    assert str(2**40) in points(tab, "bests")
    assert tab.page.locator("#records img").count() == 0
    exported = export_file(tab)
    assert exported["future:thing"] == "蛇"
    for key in items.keys() - {"future:thing"}:
        is_unicode = "ud800" not in items[key]  # half a character cannot cross into Python
        assert (json.loads(exported[key]) == json.loads(items[key])) == is_unicode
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
