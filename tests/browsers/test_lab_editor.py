"""CodeMirror in its shadow root, under the page's policy."""

from greedysnake.play.lab.drafts import CodeDraft
from greedysnake.play.lab.link import link_text

FIND = "document.getElementById('code-editor')?.shadowRoot?.querySelector(arguments[0])"


def test_a_shared_file_is_shown_in_colour_and_can_be_changed(window):
    window.open("#lab=code:" + link_text(CodeDraft("gift", "if True:")))
    window.wait(f"{FIND}?.textContent === 'if'", ".tok-keyword")
    assert window.run(f"getComputedStyle({FIND}).fontWeight", ".tok-keyword") == "600"
    window.click("#code-editor")
    window.press("Enter", *"wasd")
    window.wait("Object.values(localStorage).join().includes(arguments[0])", "if True:\\n    wasd")
