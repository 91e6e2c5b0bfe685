"""Levels in the page: links, files, records and matches."""

from greedysnake import Level
from support.axe import violations
from support.matches import plan_match

NAME = "<img src=x> {0} 庭"
LANE = Level(["..>.*.*...", *["." * 10] * 4, "...##.....", ".........."], NAME)
UNTIL = """async ([selector, text]) => {
  const shown = () => document.querySelector(selector)?.textContent;
  for (let tries = 0; !shown()?.includes(text); tries++) {
    if (tries === 1500) throw new Error(`${selector}: ${shown()}`);
    await new Promise((later) => setTimeout(later, 10));
    frame(0);
  }
}"""
DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "level.txt"));
  dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""


def wait_for(tab, selector, text):
    tab.page.evaluate(UNTIL, [selector, text])


def choose(tab, button, data):
    file = {"name": "level.txt", "mimeType": "text/plain", "buffer": data}
    tab.page.set_input_files(f"#{button}-file", file)


def test_a_linked_level_is_resumed_completed_and_recorded(play):
    tab = play("#level=" + LANE.link_text())
    wait_for(tab, "#level-name", NAME)
    tab.press("Enter")
    tab.steps(2)
    tab.press("Space")
    wait_for(tab.reload(), "#level-count", "1 / 2")
    assert (tab.state, tab.tick) == ("paused", 2)
    tab.press("Space")
    tab.wind(2000, fps=20)
    assert (tab.state, tab.tick, tab.text("#overlay-title")) == ("won", 4, "Level complete!")
    assert violations(tab.page) == []
    tab.click("#open-records")
    assert tab.text("#bests strong") == NAME + " ★"
    assert tab.text("#bests .rules").startswith("10×7")


def test_files_are_refused_with_their_place_or_opened(play):
    tab = play()
    for data, message in (
        (str(LANE).encode("utf-16"), "Line 1, column 1: This is not UTF-8"),
        (str(LANE).encode("utf-16-le"), "Line 1, column 2: This is not UTF-8"),
        (str(LANE).encode("shift_jis"), "Line 1, column 23: This is not UTF-8"),
        (str(LANE).replace("##", "#{").encode(), "Line 7, column 5: Unknown character '{'"),
    ):
        tab.page.evaluate(DROP, list(data))
        wait_for(tab, "#notice-text", message)
        tab.click("#dismiss")
        tab.click("#open-records")
        choose(tab, "open-replay", data)
        wait_for(tab, "#records #notice-text", message)
        tab.press("Escape")
    tab.page.evaluate(DROP, list(str(LANE).replace("\n", "\r\n").encode("utf-8-sig")))
    wait_for(tab, "#level-name", NAME)
    assert tab.page.url.endswith("#level=" + LANE.link_text())
    tab.click("#leave")
    assert not tab.page.is_visible("#level-banner")
    assert "#" not in tab.page.url

    tab.click("#open-records")
    choose(tab, "open-replay", LANE.link_text().encode())
    wait_for(tab, "#preset-name", "Level")
    tab.page.evaluate(DROP, list(str(LANE.new_game().replay()).encode()))
    wait_for(tab, "[data-kind=replay]", "")
    assert not tab.page.is_visible("#level-banner")


def test_a_match_on_a_level_comes_back_after_a_reload(play):
    tab = play()
    plan_match(tab, ["arrows", "easy"])
    tab.page.fill("#match-level-link", LANE.link_text()[:-4])
    assert "cut short" in tab.text("#match-level-fault")
    tab.page.fill("#match-level-link", tab.address + "#level=" + LANE.link_text())
    assert tab.text("#match-level-chosen bdi") == NAME
    assert violations(tab.page) == []
    tab.click("#match-level-remove")
    choose(tab, "match-level-open", b" " * 300_000)
    wait_for(tab, "#match #notice", "256 KB")
    choose(tab, "match-level-open", str(LANE).encode())
    tab.page.wait_for_selector("#match-level-chosen")
    tab.click("#play-match")
    assert (tab.head, tab.food) == ((2, 0), [(4, 0), (6, 0)])
    tab.press("Enter")
    tab.wind(2200, fps=10)
    tab.steps()
    tab.press("Space")
    head = tab.head
    wait_for(tab.reload(), "#roster", "Player 1")
    assert (tab.state, tab.head) == ("paused", head)
