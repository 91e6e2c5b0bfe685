"""The Lab's screen, which makes its parts and introduces them."""

from typing import TYPE_CHECKING

from ....play.lab.mode import LabMode
from ...dom import by_id, from_template
from ...screen import Screen
from .code_editor import CodeEditor
from .drafts_bar import DraftsBar

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class LabScreen(Screen):
    mode: LabMode

    def __init__(self, mode: LabMode) -> None:
        super().__init__(mode)
        self.listeners: list[Callable[[dict[str, Any]], object]] = []  # to the sandbox's messages
        for name in ("lab-desk", "lab-console"):
            part = self.own(from_template(name + "-part"))
            by_id("page").append(part)
            for event in ("keydown", "pointerdown"):  # typing and scrolling never steer
                part.addEventListener(event, lambda event: event.stopPropagation())
        self.editor = self.own(CodeEditor(by_id("lab-code"), self._on_change, self.run))
        self.drafts = DraftsBar(self)

    def say(self, text: str) -> None:
        by_id("lab-output").append(text + "\n")

    def run(self) -> None:
        by_id("lab-output").textContent = ""
        self.editor.clear_error()

    def _on_change(self) -> None:
        self.editor.clear_error()


open_mode, open_screen = LabMode, LabScreen
