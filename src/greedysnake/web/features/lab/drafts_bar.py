"""The row above the code: which draft is open, and files and links."""

from typing import TYPE_CHECKING

import js

from ....engine.envelope import UnreadableError
from ....engine.mod import LONGEST_SOURCE
from ....play.lab import link
from ....play.lab.drafts import USUAL_NAME, CodeDraft, Drafts, draft_name, undecoded_line
from ...browser import link_to
from ...dialog import Dialog
from ...dom import by_id, copy_of, document, on_click, window
from ...files import on_file, read_file, save_file, share_link
from ...notice import WordedError, notice
from ...words import say, words
from .code_editor import lab_data

if TYPE_CHECKING:
    from typing import Any

    from ...dom import Event
    from .screen import LabScreen

_MOST_BYTES = 4 * LONGEST_SOURCE
_FIRST_TEMPLATE = "melons"


class DraftsBar:
    """It fills the editor and saves what is typed there, unless a lesson is open."""

    def __init__(self, screen: LabScreen) -> None:
        self._screen, self._mode, self._editor = screen, screen.mode, screen.editor
        self._drafts = Drafts(screen.navigator.records)
        self._templates = lab_data().templates
        self._draft = CodeDraft(USUAL_NAME, "")
        self._argument: str | None = None
        by_id("lab-files").append(copy_of("drafts-part"))
        self._list = by_id("drafts-list")
        self._list.addEventListener("change", lambda _event: self._switch(self._list.value))
        on_click("drafts-new", self._ask_for_template)
        on_click("drafts-manage", self._ask_for_name)
        on_click("drafts-save", lambda: save_file(self.name, ".py", self._editor.text))
        on_click("drafts-share", self._share)
        on_click("drafts-play", screen.run)
        on_file("drafts-open", self._read)
        screen.listen(window, "storage", self._follow_other_tab)
        # Before CodeMirror, which would paste a file in, and the page, which would want a replay.
        self._listening = js.AbortController.new()
        self._listening.capture = True
        window.addEventListener("drop", self._on_drop, self._listening)
        screen.own(self)
        self._editor.listeners.append(self._on_change)
        screen.each_frame.append(self._follow_address)
        self._follow_address()

    def remove(self) -> None:
        self._listening.abort()

    @property
    def name(self) -> str:
        """Of the file in the editor, without ".py"."""
        return self._mode.argument.replace(":", "") if self._is_lesson else self._draft.name

    @property
    def _is_lesson(self) -> bool:
        return self._mode.argument.startswith("lesson")

    def _follow_address(self) -> None:
        argument = self._mode.argument
        if argument == self._argument:
            return
        self._argument = argument
        if self._is_lesson:
            self._show_list()
        elif argument.startswith("code"):
            self._open_link(argument)
        else:
            self._open_latest()

    def _open_link(self, text: str) -> None:
        try:
            self._show(link.read_link(text))
        except UnreadableError as error:
            reasons = {"cut": "cut", "missing": "cut", "newer": "newer"}
            notice.tell(say("code-link-" + reasons.get(error.reason, "altered")))
            self._open_latest()

    def _open_latest(self) -> None:
        self._leave_link()
        starter = getattr(self._templates, _FIRST_TEMPLATE, "")
        self._show(self._drafts.latest() or CodeDraft(_FIRST_TEMPLATE, starter))

    def _open(self, draft: CodeDraft) -> None:
        """Saving makes it the latest, which is the one that a reload opens."""
        is_stored = self._drafts.save(draft)
        if self._is_lesson or self._screen.navigator.mode is not self._mode:
            self._screen.navigator.go("lab")
            return
        self._leave_link()
        self._show(draft)
        by_id("drafts-unsaved").hidden = is_stored

    def _switch(self, key: str) -> None:
        draft = self._drafts.read(key)
        if draft:
            self._open(draft)

    def _leave_link(self) -> None:
        self._argument = self._mode.argument = ""

    def _show(self, draft: CodeDraft) -> None:
        self._draft = draft
        self._editor.text = draft.source
        by_id("drafts-unsaved").hidden = True
        self._show_list()

    def _show_list(self) -> None:
        drafts, is_lesson = self._drafts.all(), self._is_lesson
        names = [it.name for it in drafts]
        self._list.replaceChildren()
        if is_lesson or self._draft.key not in [it.key for it in drafts]:
            self._list.add(js.Option.new(self.name + ".py", "", True, True))
        for draft in drafts:
            label = draft.name + ".py"
            if names.count(draft.name) > 1:  # from an import, or from two tabs at once
                label += " · " + js.Date.new(draft.when).toLocaleString(words.language)
            is_open = draft.key == self._draft.key and not is_lesson
            self._list.add(js.Option.new(label, draft.key, is_open, is_open))
        by_id("drafts-manage").disabled = is_lesson
        by_id("drafts-shared").hidden = not self._mode.argument.startswith("code")

    def _on_change(self) -> None:
        if not self._is_lesson:
            self._draft.source = self._editor.text
            self._save()

    def _save(self) -> None:
        is_new = not self._draft.key
        by_id("drafts-unsaved").hidden = self._drafts.save(self._draft)
        self._list.selectedOptions.item(0).value = self._draft.key
        if is_new:
            self._leave_link()
            self._show_list()

    def _follow_other_tab(self, event: Event) -> None:
        if ":code:" in (event.key or ":code:"):
            successor = None if self._is_lesson else self._drafts.successor(self._draft)
            if successor:
                self._show(successor)
            else:
                self._show_list()

    def _ask_for_template(self) -> None:
        dialog = Dialog("new-draft")

        def offer(button: Any, name: str, source: str) -> None:
            on_click(button, dialog.close)
            on_click(button, lambda: self._open(CodeDraft(name, source)))

        offer("drafts-empty", USUAL_NAME, "")
        offer("drafts-copy", self.name, self._editor.text)
        for name in js.Object.keys(self._templates):
            button = document.createElement("button")
            button.textContent = name + ".py"
            by_id("drafts-templates").append(button)
            offer(button, name, self._templates[name])
        dialog.open()

    def _ask_for_name(self) -> None:
        dialog = Dialog("this-draft")
        field = by_id("drafts-name")
        field.value = self._draft.name

        def rename(event: Event) -> None:
            event.preventDefault()
            name = draft_name(field.value)
            is_own = name.lower() == self._draft.name.lower()
            self._draft.name = name if is_own else self._drafts.free_name(name)
            dialog.close()
            self._save()
            self._show_list()

        field.form.addEventListener("submit", rename)
        on_click("drafts-delete", dialog.close)
        on_click("drafts-delete", self._delete)
        dialog.open()
        field.select()

    def _delete(self) -> None:
        draft = self._draft
        self._drafts.delete(draft)
        self._open_latest()
        news = say("drafts-deleted", name=draft.name + ".py")
        notice.tell(news, "drafts-undo", lambda: self._open(draft))

    def _share(self) -> None:
        try:
            text = link.link_text(CodeDraft(self.name, self._editor.text))
        except UnreadableError:
            notice.tell(say("code-link-too-big", most=f"{link.LONGEST_LINK:,}"))
        else:
            share_link(link_to("lab", link.PREFIX + text))

    def _on_drop(self, event: Event) -> None:
        files = [file for file in event.dataTransfer.files if ".py" in file.name.lower()]
        if files:
            event.preventDefault()
            event.stopPropagation()
        for file in files:
            self._read(file)

    def _read(self, file: Any) -> None:
        def take(text: str) -> None:
            source = text.replace("\r\n", "\n").replace("\r", "\n")
            line = undecoded_line(source)
            if line:
                raise WordedError(say("code-not-utf8", file=file.name, line=line))
            if len(source) > LONGEST_SOURCE:
                raise WordedError(say("code-too-big"))
            self._open(CodeDraft(draft_name(file.name), source))

        read_file(file, _MOST_BYTES, "code-too-big", take)
