"""The lesson above the code, or outside the lessons, the way into them."""

from typing import TYPE_CHECKING

import jsffi

from ....play.lab.lessons.course import LESSONS, number_in
from ....play.lab.lessons.notebook import Notebook
from ...dom import by_id, copy_of, document, on_click, window
from ...notice import notice
from ...words import say, words

if TYPE_CHECKING:
    from ....play.lab.messages import Message
    from ...dom import Element, Event
    from .screen import LabScreen


class LessonInvitation:
    def __init__(self, screen: LabScreen) -> None:
        self._notebook = notebook = Notebook(screen.navigator.records.store)
        by_id("lab-lesson").append(copy_of("lesson-invitation-part"))
        on_click("lesson-open", lambda: _go(screen, notebook.next_number()))

    def show(self) -> None:
        passed = self._notebook.count_passed()
        text = say("lesson-invitation", passed=passed, count=len(LESSONS))
        by_id("lesson-progress").textContent = text


class LessonPanel:
    """Each lesson has an address, and so a screen, of its own. It never touches the drafts."""

    def __init__(self, screen: LabScreen) -> None:
        self._screen, self._editor = screen, screen.editor
        self._notebook = Notebook(screen.navigator.records.store)
        self._number = number_in(screen.mode.argument)
        self.lesson = LESSONS[self._number - 1]
        self._hints = 0  # how many are shown
        self._verdict: tuple[str, dict[str, str]] = ("", {})
        by_id("lab-lesson").append(copy_of("lesson-part"))
        self._buttons = [self._add_button(index + 1) for index in range(len(LESSONS))]
        on_click("lesson-leave", lambda: screen.navigator.go("lab"))
        on_click("lesson-next", lambda: _go(screen, self._number + 1))
        on_click("lesson-check", self._check)
        on_click("lesson-hint", self._give_hint)
        on_click("lesson-restart", self._restart)
        screen.listeners.append(self._on_message)
        screen.listen(window, "storage", self._follow_other_tab)
        self._editor.text = self._notebook.source(self.lesson)
        self._editor.listeners.append(self._on_change)
        screen.players.chosen = self.lesson.players
        if self._editor.text == self.lesson.starter:  # other code may be from a stranger's export
            screen.run()

    def show(self) -> None:
        lesson, passed = self.lesson, [self._notebook.has_passed(it) for it in LESSONS]
        for button, other, has_passed in zip(self._buttons, LESSONS, passed):
            button.toggleAttribute("data-passed", has_passed)
            button.title = say(f"lesson-{other.name}-title") + (" ✓" if has_passed else "")
        for part in ("title", "text", "goal"):
            _write(by_id("lesson-" + part), say(f"lesson-{lesson.name}-{part}"))
        hints = say(f"lesson-{lesson.name}-" + "hints").split("\n")
        by_id("lesson-hints").replaceChildren()
        for hint in hints[: self._hints]:
            _write(by_id("lesson-hints").appendChild(document.createElement("li")), hint)
        by_id("lesson-hint").disabled = self._hints >= len(hints)
        by_id("lesson-next").hidden = not passed[self._number - 1] or self._number == len(LESSONS)
        self._tell(self._verdict[0], **self._verdict[1])

    def _add_button(self, number: int) -> Element:
        button = by_id("lesson-list").appendChild(document.createElement("button"))
        button.textContent = str(number)
        if number == self._number:
            button.setAttribute("aria-current", "step")
        on_click(button, lambda: _go(self._screen, number))
        return button

    def _tell(self, word: str, **values: str) -> None:
        self._verdict = (word, values)
        by_id("lesson-verdict").setAttribute("data-word", word)
        _write(by_id("lesson-verdict"), say(f"lesson-{word}", **values) if word else "")

    def _give_hint(self) -> None:
        self._hints += 1
        self.show()
        by_id("lesson-hints").lastChild.scrollIntoView(jsffi.to_js({"block": "nearest"}))

    def _check(self) -> None:
        self._screen.send_job({"do": "check", "lesson": self._number})
        self._tell("checking")

    def _on_message(self, message: Message) -> None:
        if self._verdict[0] != "checking":
            return
        if message["is"] == "checked":
            self._take_verdict(message)
            self._screen.run()
        elif message["is"] in ("error", "stopped", "done"):
            self._tell("failed" if message["is"] != "done" else "")

    def _take_verdict(self, message: Message) -> None:
        if not message["miss"]:
            self._notebook.note_pass(self.lesson)
            self._tell("finished" if self._notebook.count_passed() == len(LESSONS) else "passed")
            self.show()
        elif words.knows("lesson-seen-" + message["miss"]):
            self._tell("seen-" + message["miss"], seen=message["seen"], wanted=message["wanted"])

    def _on_change(self) -> None:
        self._notebook.keep(self.lesson, self._editor.text)
        if not self._verdict[0].startswith("seen-"):  # which helps while it is being put right
            self._tell("")

    def _restart(self) -> None:
        work = self._editor.text
        if work != self.lesson.starter:
            self._replace(self.lesson.starter)
            notice.tell(say("lesson-restarted"), "lesson-undo", lambda: self._replace(work))

    def _replace(self, source: str) -> None:
        """Undo may be pressed after the screen has gone."""
        self._notebook.keep(self.lesson, source)
        if self._screen.navigator.mode is self._screen.mode:
            self._editor.text = source
            self._tell("")
        else:
            _go(self._screen, self._number)

    def _follow_other_tab(self, event: Event) -> None:
        if ":lesson-" in (event.key or ":lesson-"):
            source = self._notebook.source(self.lesson)
            if source != self._editor.text:
                self._editor.text = source
            self.show()


def _go(screen: LabScreen, number: int) -> None:
    screen.navigator.go("lab", f"lesson:{number}")


def _write(element: Element, text: str) -> None:
    """What stands between backticks is code."""
    element.replaceChildren()
    for index, part in enumerate(text.split("`")):
        element.appendChild(document.createElement("code" if index % 2 else "span")).append(part)
