"""Asking the editor for a proof."""

from greedysnake.engine.level import Level
from support.axe import violations

EASY = Level(["###*#####", "..>......", ".........", "........*"])
HOPELESS = Level(["###*#", "..>..", ".....", "#*###"])
LONG = Level(["..>" + "." * 27] + ["." * 30] * 29, goal=800)


def ask(play, level):
    tab = play("#editor=" + level.link_text())
    tab.click("#solver-ask")
    return tab


def answer(tab):
    tab.page.evaluate("() => { while (solver.dataset.state === 'searching') frame(16) }")
    return tab.text("#solver-text")


def test_a_proof_is_watched_as_a_replay_and_the_editor_waits(play):
    tab = ask(play, EASY)
    assert answer(tab).startswith("Yes")
    assert violations(tab.page) == []
    tab.click("#solver-ask")
    tab.wind(6000, fps=20)
    assert (tab.state, tab.score) == ("won", 2)
    tab.click("#leave")
    assert tab.page.is_visible("#editor-board")


def test_a_whole_search_says_no(play):
    assert answer(ask(play, HOPELESS)) == "No: every move was tried, and none wins."


def test_a_search_shows_progress_and_stops_when_asked_or_when_the_draft_changes(play):
    tab = ask(play, LONG)
    assert tab.page.evaluate("document.getElementById('solver-progress').value") > 0
    tab.click("#solver-ask")
    assert answer(tab) == "Stopped, with no answer yet."
    tab.click("#solver-ask")
    tab.click("#editor-board")
    assert answer(tab) == "Stopped, because the level changed."
