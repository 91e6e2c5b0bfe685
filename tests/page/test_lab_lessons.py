"""The lessons and the examples in the real Lab, where MicroPython runs them."""

from pathlib import Path

from greedysnake.play.lab.lessons.course import LESSONS
from support.axe import violations
from support.lessons import MISTAKES, answer_to, changed

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
SCREEN = "from greedysnake.web.main import page\n"
VERDICT = "#lesson-verdict:not([data-word=''], [data-word='checking'])"


def code(tab):
    return tab.python(SCREEN + "result = page.screen.editor.text")


def write(tab, text):
    tab.page.focus(".cm-content")
    tab.press("Control+a")
    tab.page.keyboard.insert_text(text)
    assert code(tab) == text


def check(tab):
    tab.page.dispatch_event("#lesson-check", "click")
    word = tab.page.get_attribute(VERDICT, "data-word")
    if word != "failed":
        wait_for_the_board(tab)
    return word


def wait_for_the_board(tab):
    tab.page.evaluate(_PLAY, 0)


def test_a_learner_goes_through_every_lesson(play):
    tab = play("#lab")
    tab.click("#lesson-open")
    for number, lesson in enumerate(LESSONS, 1):
        assert tab.page.url.endswith(f"#lab=lesson:{number}")
        assert code(tab) == lesson.starter
        wait_for_the_board(tab)
        assert check(tab).startswith("seen-")
        assert tab.page.is_hidden("#lesson-next")
        _, old, new, miss = next(it for it in MISTAKES if it[0] == lesson.name)
        write(tab, changed(answer_to(lesson.name), old, new))
        assert check(tab) == "seen-" + miss
        write(tab, answer_to(lesson.name))
        assert check(tab) == ("passed" if number < len(LESSONS) else "finished")
        assert tab.text("#lab-notes") == ""
        tab.click("#lesson-next" if number < len(LESSONS) else "#lesson-leave")
    assert "10/10" in tab.text("#lesson-progress")


def test_work_is_kept_apart_from_the_drafts_and_travels_with_the_records(play):
    tab = play("#lab", locale="ja")
    write(tab, "# my draft")
    tab.click("#lesson-open")
    wait_for_the_board(tab)
    write(tab, LESSONS[0].starter.replace("skyblue", "<b>"))
    assert check(tab) == "seen-value"
    assert tab.text("#lesson-verdict").startswith("ヘビは colour = '<b>' ですが")
    for count in (1, 2):
        tab.click("#lesson-hint")
        assert tab.page.locator("#lesson-hints li").count() == count
    assert tab.page.is_disabled("#lesson-hint")
    assert violations(tab.page) == []
    write(tab, "\nclass MySnake(Snek): pass")
    assert check(tab) == "failed"
    assert "line 2" in tab.text("#lab-output")
    write(tab, answer_to("colour"))
    assert check(tab) == "passed"
    tab.click("#lesson-restart")
    assert code(tab) == LESSONS[0].starter
    tab.click("button:has-text('元に戻す')")
    tab.click("#lesson-leave")
    assert code(tab) == "# my draft"

    backup = (
        "from greedysnake.play.storage.backup import *\nrecords = page.screen.navigator.records\n"
    )
    text = tab.python(SCREEN + backup + "result = export_text(records.store)")
    other = play("#lab")
    other.python(SCREEN + backup + f"list(Import(records, {text!r}).steps())")
    other.click("#lesson-open")
    assert other.page.url.endswith("lesson:2")
    other.click("#lesson-list [data-passed]")
    assert code(other) == answer_to("colour")


def test_each_example_plays_in_the_lab(play):
    tab = play("#lab")
    for file in EXAMPLES:
        tab.page.dispatch_event("#drafts-new", "click")
        tab.page.dispatch_event(f"#drafts-templates button:has-text('{file.name}')", "click")
        assert code(tab) == file.read_text(encoding="utf-8")
        player = "Planner" if file.stem == "planner" else "normal"
        request = f"dict(page.screen._request(), players=[{player!r}], seed=1)"
        tab.python(SCREEN + f"page.screen.mode.run({request})")
        tab.page.evaluate(_PLAY, 50)
        assert tab.text("#lab-notes") == "", file.name
        assert tab.tick >= 48 or tab.state == "over", file.name
        assert tab.score > 0 or file.stem == "crab", file.name  # `normal` expects to turn left


# It draws only the last step, which saves most of the time.
_PLAY = """async (steps) => {
  python.runPython("from greedysnake.web.main import page; mode = page.screen.mode");
  const done = `it = mode.session; done = it.has_failed or it.finished or it.last >= ${steps}`;
  while ((python.runPython(done), !python.globals.get("done"))) {
    await new Promise((resolve) => setTimeout(resolve));
    python.runPython("mode.advance(140)");
  }
  frame(0);
}"""
