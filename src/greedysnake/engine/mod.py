"""A mod: one file of a user's Python, whose twists and bots are found without being registered."""

from __future__ import annotations

import io
import sys
from binascii import crc32, hexlify
from typing import TYPE_CHECKING

from .food import Food
from .mod_guard import guard_classes
from .piece import Piece
from .plain import CLASSES
from .snake import Snake
from .thing import Thing
from .twist import Twist
from .twists import TWISTS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LONGEST_SOURCE = 200_000  # characters
MODS: dict[str, Mod] = {}  # those that are installed, by name
BOTS: dict[str, tuple[Mod, type]] = {}  # theirs, as a match's seat names them: MOD-BOT
_LONGEST_CAUSE = 300
MODULE_PREFIX = "greedysnake_mod_"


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
        self.name = name_of(file)
        self.source = source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.version = version_of(self.source)
        self._on_fault: Callable[[ModError, BaseException], None] | None = None
        if len(self.source) > LONGEST_SOURCE:
            raise ModError(file, None, f"it has over {LONGEST_SOURCE:,} characters")
        self._module = MODULE_PREFIX + self.name
        self.classes = self._run()
        self._check_attributes()
        self.twists: list[type[Twist]] = self._subclasses(Twist) or self._implied_twist()
        self.bots = {it.__name__: it for it in self.classes if is_bot(it)}
        for twist in self.twists:
            twist.mod = self
            if not hasattr(self._namespace, twist.__name__):
                setattr(self._namespace, twist.__name__, twist)  # where `pickle` looks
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
        for name, kind in self.bots.items():
            plain = name.lower() if all(map(_is_plain, name.lower())) else _in_hex(name)
            BOTS[f"{self.name}-{plain}"] = (self, kind)
        for kind in self._subclasses(Piece):
            CLASSES.setdefault(kind.__name__, kind)

    def uninstall(self) -> None:
        del MODS[self.name]
        for name in [name for name, (mod, _) in BOTS.items() if mod is self]:
            del BOTS[name]
        for table in (TWISTS, CLASSES):
            for name in [name for name, it in table.items() if it.__module__ == self._module]:
                del table[name]

    def guard(self, on_fault: Callable[[ModError, BaseException], None]) -> None:
        """From now on an error in its methods is told, and the game goes on without them."""
        self._on_fault = on_fault
        guard_classes(self)

    def tell(self, error: BaseException, kind: type, method: str) -> None:
        """A method with the wrong arguments or the wrong answer fails outside the file."""
        if self._on_fault is None:
            raise error
        line, cause = self._line_of(kind.__name__, f"def {method}("), _cause_of(error)
        self._on_fault(self.fault(error) or ModError(self.file, line, cause), error)

    def fault(self, error: BaseException) -> ModError | None:
        """An error in the user's terms, or None if it did not pass through this mod's code."""
        text, mark = traceback_of(error), f'File "{self.file}", line '
        if mark not in text:
            return None
        line = text.rpartition(mark)[2].split()[0].rstrip(",")
        return ModError(self.file, int(line), _cause_of(error))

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

    def _check_attributes(self) -> None:
        """Or they would fail much later and not in the user's file, or silently do nothing."""
        for kind in self._subclasses(Thing) + self._subclasses(Snake):
            for name in ("color", "head_color"):
                wanted = name.replace("color", "colour")
                if hasattr(kind, name) and not getattr(kind, wanted, True):
                    cause = f"the game spells it {wanted}, not {name}"
                    raise ModError(self.file, self._line_of(kind.__name__, name), cause)
        for kind in self._subclasses(Food):
            for name in ("points", "growth"):
                if not isinstance(getattr(kind, name), (int, property)):
                    cause = f"{name} must be a whole number, not {getattr(kind, name)!r}"
                    raise ModError(self.file, self._line_of(kind.__name__, name), cause)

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
        name = self.name[0].upper() + self.name[1:]
        twist = type(name, (Twist,), attributes)
        if hasattr(self._namespace, name):  # as with Melon in melon.py, and `pickle` needs both
            twist.__qualname__ = "_implied_twist"
            self._namespace._implied_twist = twist
        return [twist]

    def _line_of(self, class_name: str, member: str = "") -> int | None:
        """Of a class, or of the next line that begins with `member`."""
        starts, lines = [f"class {class_name}{sign}" for sign in "(:"], self.source.split("\n")
        for index, line in enumerate(lines):
            if any(line.startswith(start) for start in starts):
                later = [n for n in range(index, len(lines)) if lines[n].strip().startswith(member)]
                return (later + [index])[0] + 1
        return None

    def _docstring(self, class_name: str) -> str:
        """Its first line, from the source, since MicroPython keeps none."""
        line = self._line_of(class_name)
        text = "\n".join(self.source.split("\n")[line:]).strip() if line else ""
        if text[:3] not in ('"""', "'''"):
            return ""
        return text[3:].partition(text[:3])[0].strip().split("\n")[0]


def name_of(file: str) -> str:
    return "".join([c for c in file.lower().rpartition(".py")[0] if _is_plain(c)]) or "mod"


def version_of(source: str) -> str:
    """The same whether or not an editor has trimmed its lines."""
    text = "\n".join([line.rstrip(" \t") for line in source.split("\n")]).strip("\n")
    return f"{crc32(text.encode()) & 0xFFFFFFFF:08x}"


def is_bot(kind: type) -> bool:
    return callable(getattr(kind, "move", None)) and not issubclass(kind, Thing)


def traceback_of(error: BaseException) -> str:
    text = io.StringIO()
    if sys.implementation.name == "micropython":
        sys.print_exception(error, text)  # type: ignore[attr-defined]
    else:
        __import__("traceback").print_exception(error, file=text, chain=False)
    return text.getvalue()


def _cause_of(error: BaseException) -> str:
    text = str(getattr(error, "msg", error) if isinstance(error, SyntaxError) else error)
    return f"{type(error).__name__}: {text[:_LONGEST_CAUSE]}" if text else type(error).__name__


def _in_hex(text: str) -> str:
    return hexlify(text.encode()).decode()


def _is_plain(character: str) -> bool:
    return character in "abcdefghijklmnopqrstuvwxyz0123456789_"
