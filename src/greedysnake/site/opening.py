"""What the page shows before Python is up.

The page's own drawing code draws the board here, on CPython, onto canvases that only take notes.
"""

import __future__

import builtins
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import resolve_name
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from ..engine.game import Game
from ..play.settings import Settings
from .recorder import Recording

_CELL = 64  # pixels, which the page scales to its own
_VIEW = "greedysnake.web.view."


def opening_words(words: Mapping[str, Mapping[str, str]], page: str) -> dict[str, object]:
    """All of English, on which the others fall back, and of those only what the markup names."""
    shown = set(re.findall(r'data-(?:text|opening-text|label)="([^"]+)"', page))
    return {
        language: {key: text for key, text in table.items() if language == "en" or key in shown}
        for language, table in words.items()
    }


def opening_board(sources: Mapping[str, str]) -> dict[str, object]:
    """It has no apple, since that is placed by chance."""
    settings = Settings()
    game = Game(settings.rules)
    game.food.clear()
    size = [game.rules.width, game.rules.height]
    drawings = []
    for turned in (False, True):
        recording = Recording(given=2)
        modules = ViewModules(sources, recording)
        board = SimpleNamespace(
            style=SimpleNamespace(),
            querySelectorAll=lambda _selector, canvases=recording.given: canvases,
            toggleAttribute=lambda _name, _value: None,
        )
        view = modules.load(_VIEW + "board_view").BoardView(board)
        view.fit(*[side * _CELL for side in (size[::-1] if turned else size)], turned=turned)
        view.draw(modules.load(_VIEW + "scene").Scene(game, settings))
        drawings.append(recording.steps)
    return {"size": size, "cell": _CELL, "drawings": drawings}


class ViewModules:
    """A private copy of `web/view`, whose browser is a recording."""

    def __init__(self, sources: Mapping[str, str], recording: Recording) -> None:
        self._sources = sources
        window = recording.window
        document = SimpleNamespace(createElement=lambda _tag: window.OffscreenCanvas.new(1, 1))
        self._modules: dict[str, Any] = {
            "js": recording.as_js(),
            "jsffi": SimpleNamespace(to_js=lambda items: window.Array.new(*items)),
            "greedysnake.web.dom": SimpleNamespace(document=document),
        }

    def load(self, name: str) -> Any:
        if name not in self._modules:
            path = name.replace(".", "/") + ".py"
            module = self._modules[name] = ModuleType(name)
            module.__package__ = name.rpartition(".")[0]
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            exec(_compiled(path, self._sources[path]), vars(module))
        return self._modules[name]

    def _import(
        self, name: str, scope: dict[str, Any], _locals: object, names: Sequence[str], level: int
    ) -> Any:
        name = resolve_name("." * level + name, scope["__package__"])
        is_private = name in self._modules or name.startswith(_VIEW)
        return self.load(name) if is_private else __import__(name, fromlist=names or ())


@cache
def _compiled(path: str, source: str) -> CodeType:
    """As on MicroPython, annotations are not evaluated."""
    code: CodeType = compile(source, path, "exec", __future__.annotations.compiler_flag)
    return code
