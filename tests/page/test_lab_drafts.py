"""The Lab's editor, drafts, files and links."""

import codecs
from pathlib import Path

from greedysnake.play.lab.drafts import CodeDraft
from greedysnake.play.lab.link import link_text, read_link
from support.axe import violations
from support.offline import UNTIL_CONTROLLED

SCREEN = "from greedysnake.web.main import page\n"
MELONS = (Path(__file__).parents[2] / "examples/melons.py").read_text("utf-8")
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const target = document.getElementById("code-editor").shadowRoot.querySelector(".cm-content");
  const options = { dataTransfer, bubbles: true, cancelable: true, composed: true };
  target.dispatchEvent(new DragEvent("drop", options));
}"""


def code(tab):
    tab.page.wait_for_selector(".cm-content")
    return tab.python(SCREEN + "result = page.screen.editor.text")


def write(tab, text):
    tab.page.click(".cm-content")
    tab.press("Control+a")
    tab.page.keyboard.insert_text(text)
    tab.frame()


def listed(tab):
    return tab.page.locator("#drafts-list option").all_text_contents()


def wait_for_draft(tab, file):
    tab.page.locator("#drafts-list option:checked", has_text=file).wait_for(state="attached")


def wait_for_output(tab, text):
    shown = "it => (frame(0), document.getElementById('lab-output').innerText.includes(it))"
    tab.page.wait_for_function(shown, arg=text, polling=20)


def has_not_run(tab):
    """Even after the keys that start a game."""
    tab.page.focus("#board")
    tab.press("up", "Space", "Enter")
    tab.wind(100)
    return tab.python(SCREEN + "result = page.screen.mode.request is None")


def test_the_editor_works_offline_and_within_the_policy(new_tab):
    tab, complaints = new_tab(service_workers="allow", real_time=True), []
    tab.page.on("console", lambda it: "Content Security" in it.text and complaints.append(it.text))
    tab.open()
    assert "codemirror" not in tab.page.evaluate("JSON.stringify(performance.getEntries())")
    tab.page.evaluate(UNTIL_CONTROLLED)
    tab.page.context.set_offline(True)
    tab.page.goto("about:blank")
    assert code(tab.open("#lab")) == MELONS
    tab.page.click(".cm-content")
    tab.press("Control+a", "Backspace")
    tab.page.keyboard.type("def wasd(game):\ngame.snak")
    tab.page.click(".cm-tooltip-autocomplete li:has-text('snakes') >> nth=0")
    assert code(tab) == "def wasd(game):\n    game.snakes"
    tab.press("Tab")
    assert code(tab) == "def wasd(game):\n        game.snakes"
    tab.press("Escape", "Tab")
    assert tab.page.evaluate("document.activeElement.id") != "code-editor"
    tab.page.click(".cm-content")
    tab.press("Control+a", "Backspace")  # typing over it has Chromium itself try an inline style
    write(tab, "x = 1\nx.oh()\n")
    tab.press("Control+Enter")
    assert tab.text(".cm-lintRange-error") == "x.oh()"
    assert violations(tab.page) == complaints == []


def test_drafts_are_kept_named_switched_and_deleted_in_two_tabs(play):
    tab = play("#lab")
    write(tab, "# one")
    tab.click("#drafts-new")
    tab.click("#drafts-templates button:has-text('mice.py')")
    tab.click("#drafts-manage")
    tab.page.fill("#drafts-name", "my mice.py")
    tab.press("Enter")
    assert listed(tab) == ["melons.py", "my_mice.py"]
    tab.page.select_option("#drafts-list", label="melons.py")
    other = play("#lab", beside=tab)
    assert code(other) == "# one"
    write(other, "# two 🍉")
    tab.page.wait_for_selector(".cm-line:has-text('two')")
    tab.click("#drafts-manage")
    tab.click("#drafts-delete")
    assert listed(tab) == ["my_mice.py"]
    tab.click("#notice-action")
    assert (listed(tab), code(tab)) == (["melons.py", "my_mice.py"], "# two 🍉")
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    write(tab, "# three")
    assert tab.page.is_visible("#drafts-unsaved")
    write(tab, "#" * 200_001)
    assert (code(tab), "200,000" in tab.text("#notice")) == ("# three", True)


def test_files_open_as_people_save_them(play):
    tab, source = play("#lab"), "# café 🍉\nif True:\n\tx = 1\n"

    def choose(name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        tab.page.set_input_files("#drafts-open-file", file)

    choose("notepad.py.txt", codecs.BOM_UTF8 + source.replace("\n", "\r\n").encode())
    wait_for_draft(tab, "notepad.py")
    assert code(tab) == source
    with tab.page.expect_download() as download:
        tab.click("#drafts-save")
    assert download.value.suggested_filename == "notepad.py"
    assert download.value.path().read_bytes() == source.encode()
    for encoding, line in (("cp1252", 2), ("utf-16", 1)):
        choose("old.py", "x = 1\n# café".encode(encoding))
        tab.page.wait_for_selector(f"#notice:has-text('Line {line} of old.py is not UTF-8')")
    tab.page.evaluate(DROP, ["dropped.py", "y = 2"])
    wait_for_draft(tab, "dropped.py")
    assert (code(tab), listed(tab)) == ("y = 2", ["dropped.py", "notepad.py"])


def test_a_link_shows_its_code_and_replaces_no_draft(play):
    tab = play("#lab", permissions=["clipboard-read", "clipboard-write"])
    write(tab, "# mine 🍉\n" + MELONS)
    tab.click("#drafts-share")
    tab.page.wait_for_selector(".toast span")
    ours = read_link(tab.page.evaluate("navigator.clipboard.readText()"))
    assert (ours.name, ours.source) == ("melons", "# mine 🍉\n" + MELONS)

    theirs = "#lab=code:" + link_text(CodeDraft("melons", "print(6 * 7)"))
    tab.page.goto(tab.address + theirs[:-3])
    tab.page.wait_for_selector("#notice:has-text('cut short')")
    assert code(tab) == ours.source
    tab.page.goto(tab.address + theirs)
    tab.page.wait_for_selector("#drafts-play")
    assert has_not_run(tab)
    tab.page.click("#drafts-play")
    wait_for_output(tab, "42")
    tab.page.go_back()
    tab.page.wait_for_selector("#drafts-play", state="hidden")
    tab.page.go_forward()
    tab.page.wait_for_selector("#drafts-play")
    assert has_not_run(tab)
    assert code(tab.reload()) == "print(6 * 7)"
    assert has_not_run(tab)
    write(tab, "print(1)")
    assert (listed(tab), tab.page.url[-4:]) == (["melons.py", "melons_2.py"], "#lab")
    tab.page.select_option("#drafts-list", label="melons.py")
    assert code(tab) == ours.source


def test_a_lesson_leaves_the_drafts_alone(play):
    tab = play("#lab=lesson:1")
    write(tab, "# lesson")
    tab.page.evaluate(DROP, ["dropped.py", "y = 2"])
    tab.page.wait_for_url("**#lab")
    assert (code(tab), listed(tab)) == ("y = 2", ["dropped.py"])
