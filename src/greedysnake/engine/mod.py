"""A mod: one file of a user's Python, whose twists and bots are found without being registered."""

from __future__ import annotations

import io
import sys
from binascii import crc32
from typing import TYPE_CHECKING

from .food import Food
from .piece import Piece
from .plain import CLASSES
from .snake import Snake
from .thing import Thing
from .twist import Twist
from .twists import TWISTS

if TYPE_CHECKING:
    from typing import Any

LONGEST_SOURCE = 200_000  # characters
MODS: dict[str, Mod] = {}  # those that are installed, by name


class ModError(ValueError):
    """A fault in a user's code, with the place in the user's own file."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(f"{file}, line {line}: {cause}" if line else f"{file}: {cause}")
        self.file, self.line, self.cause = file, line, cause


class Namespace:
    """Stands in `sys.modules` for a mod, since MicroPython cannot make a module."""


class Mod:
    """Making one runs its code. Raises ModError.

    A mod changes games only through twists. One that has none, but has snakes, food or pieces, is
    given a twist of the file's name that uses them.
    """

    def __init__(self, file: str, source: str) -> None:
        self.file = file  # its name, without folders
        self.name = "".join([c for c in file.rpartition(".py")[0].lower() if _is_plain(c)]) or "mod"
        self.source = source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.version = f"{crc32(self.source.strip().encode()) & 0xFFFFFFFF:08x}"
        if len(self.source) > LONGEST_SOURCE:
            raise ModError(file, None, f"it has over {LONGEST_SOURCE:,} characters")
        self._module = "greedysnake_mod_" + self.name
        self.classes = self._run()
        self.twists: list[type[Twist]] = self._subclasses(Twist) or self._implied_twist()
        self.bots = {it.__name__: it for it in self.classes if is_bot(it)}
        for twist in self.twists:
            twist.mod = self
            twist.help = twist.help or self._docstring(twist.__name__)

    def install(self) -> None:
        """Let rules, levels and replays name its twists, in place of an earlier version's."""
        for twist in self.twists:
            other = TWISTS.get(twist.name())
            if other and not (other.mod and other.mod.name == self.name):
                cause = f"there is a twist named {twist.name()} already: rename it"
                raise ModError(self.file, self._line_of(twist.__name__), cause)
        if self.name in MODS:
            MODS[self.name].uninstall()
        MODS[self.name] = self
        sys.modules[self._module] = self._namespace
        TWISTS.update({twist.name(): twist for twist in self.twists})
        for kind in self._subclasses(Piece):
            CLASSES.setdefault(kind.__name__, kind)

    def uninstall(self) -> None:
        del MODS[self.name]
        for table in (TWISTS, CLASSES):
            for name in [name for name, it in table.items() if it.__module__ == self._module]:
                del table[name]

    def fault(self, error: BaseException) -> ModError | None:
        """An error in the user's terms, or None if it did not pass through this mod's code."""
        text, mark = traceback_of(error), f'File "{self.file}", line '
        if mark not in text:
            return None
        line = text.rpartition(mark)[2].split()[0].rstrip(",")
        return ModError(self.file, int(line), text.strip().split("\n")[-1])

    def _run(self) -> list[type]:
        """Gives its own classes, in the order of the file."""
        names: dict[str, Any] = {"__name__": self._module, "__file__": self.file}
        namespace: Any = Namespace()
        self._namespace = namespace
        sys.modules.setdefault(self._module, namespace)  # dataclasses look there
        try:
            exec(compile(self.source, self.file, "exec"), names)
        except (Exception, SystemExit) as error:  # noqa: BLE001
            raise self.fault(error) or ModError(self.file, None, str(error))
        for name, value in names.items():
            setattr(self._namespace, name, value)
        own = {
            it for it in names.values() if isinstance(it, type) and it.__module__ == self._module
        }
        return sorted(own, key=lambda it: (self._line_of(it.__name__) or 0, it.__name__))

    def _subclasses(self, base: type) -> list[Any]:
        return [it for it in self.classes if issubclass(it, base)]

    def _implied_twist(self) -> list[type[Twist]]:
        """Of several classes of one kind, it uses the last."""
        snakes, food, pieces = [self._subclasses(base) for base in (Snake, Food, Piece)]
        if not (snakes or food or pieces):
            return []
        attributes = {
            "__module__": self._module,
            "snake_class": snakes[-1] if snakes else None,
            "food_class": food[-1] if food else None,
            "pieces": tuple(pieces),
            "help": self._docstring((snakes + food + pieces)[-1].__name__),
        }
        return [type(self.name[0].upper() + self.name[1:], (Twist,), attributes)]

    def _line_of(self, class_name: str) -> int | None:
        starts = [f"class {class_name}{sign}" for sign in "(:"]
        for index, line in enumerate(self.source.split("\n")):
            if any(line.startswith(start) for start in starts):
                return index + 1
        return None

    def _docstring(self, class_name: str) -> str:
        """Its first line, from the source, since MicroPython keeps none."""
        line = self._line_of(class_name)
        text = "\n".join(self.source.split("\n")[line:]).strip() if line else ""
        if text[:3] not in ('"""', "'''"):
            return ""
        return text[3:].partition(text[:3])[0].strip().split("\n")[0]


def is_bot(kind: type) -> bool:
    return callable(getattr(kind, "move", None)) and not issubclass(kind, Thing)


def traceback_of(error: BaseException) -> str:
    text = io.StringIO()
    if sys.implementation.name == "micropython":
        sys.print_exception(error, text)  # type: ignore[attr-defined]
    else:
        __import__("traceback").print_exception(error, file=text, chain=False)
    return text.getvalue()


def _is_plain(character: str) -> bool:
    return character in "abcdefghijklmnopqrstuvwxyz0123456789_"
