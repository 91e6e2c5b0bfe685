"""A bot as it is named on the command line, and how to make one from that name."""

import inspect
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Any

from ..bots import RIVALS, Autopilot
from ..engine.mod import MODS, Mod, ModError, is_bot, version_of
from ..mods.files import read_source
from .forfeits import raised

BUILT_IN_NAMES = (*RIVALS, "autopilot")


class ArenaError(ValueError):
    """The run cannot go on, as opposed to one game being forfeited."""


@dataclass(frozen=True)
class Entrant:
    name: str  # as typed
    label: str  # unlike any other in the run
    path: Path | None = None
    source: bytes = b""  # read once, so that editing the file does not change a run
    class_name: str | None = None
    is_of_a_mod: bool = False
    is_url: bool = False

    def built_in_bot(self, seed: int) -> Any:
        return Autopilot() if self.name == "autopilot" else RIVALS[self.name](seed=seed)

    def installed_class(self) -> type | None:
        """A mod's bot, as this process knows it already."""
        mods = [mod for mod in MODS.values() if self.is_of_a_mod and Path(mod.file) == self.path]
        return mods[0].bots[str(self.class_name)] if mods else None

    def load(self) -> type:
        """The bot's class. Its file is run afresh, so that no game depends on an earlier one."""
        assert self.path
        if self.is_of_a_mod:  # installed again, so that the game's classes are those that it knows
            mod = Mod(self.path.name, self.source.decode())
            mod.install()
            return mod.bots[str(self.class_name)]
        folder = str(self.path.parent)
        sys.path[:] = [folder, *(entry for entry in sys.path if entry != folder)]
        # As `multiprocessing` runs a script, so that the bot's own children can find its code.
        module = sys.modules["__main__"] = sys.modules["__mp_main__"] = ModuleType("__mp_main__")
        module.__file__ = str(self.path)
        exec(compile(self.source, self.path, "exec"), vars(module))
        return self._bot_class(module)

    def forget_neighbours(self) -> None:
        """Unload what was imported from beside the file, so that it too is run afresh."""
        assert self.path
        if self.is_of_a_mod:
            return
        folder = self.path.parent
        names = {entry.stem for entry in folder.glob("*")} - {"greedysnake"}
        neighbours = {name for name in names & sys.modules.keys() if _is_from(folder, name)}
        for name in [name for name in sys.modules if name.partition(".")[0] in neighbours]:
            del sys.modules[name]

    def _bot_class(self, module: ModuleType) -> type:
        classes = {
            name: value
            for name, value in vars(module).items()
            if inspect.isclass(value) and is_bot(value)
        }
        if self.class_name in classes:
            return classes[self.class_name]
        file = self.name.rpartition(":")[0] if self.class_name else self.name
        own = {
            value: name for name, value in classes.items() if value.__module__ == module.__name__
        }
        if self.class_name or not own:
            wanted = f"class {self.class_name}" if self.class_name else "class"
            raise ArenaError(f"{file} has no {wanted} with a method move(self, game, snake).")
        if len(own) > 1:
            names = list(own.values())
            raise ArenaError(
                f"{file} has several bots: {', '.join(names)}. Name one, as in {file}:{names[-1]}"
            )
        return next(iter(own))


def read_entrants(names: Sequence[str]) -> tuple[Entrant, ...]:
    """Finds each bot without running any of its code."""
    entrants = [_read_entrant(name) for name in names]
    labels = [entrant.label for entrant in entrants]
    for index, label in enumerate(labels):
        if labels.count(label) > 1:
            number = labels[: index + 1].count(label)
            entrants[index] = replace(entrants[index], label=f"{label} #{number}")
    return tuple(entrants)


def bot_maker(name: str) -> Callable[[int], Any]:
    """Runs the bot's file once, in this process. The result makes a new bot from a seed."""
    entrant = _read_entrant(name)
    if entrant.is_url:
        raise ArenaError("A URL can play only in the arena.")
    if not entrant.path:
        return entrant.built_in_bot
    try:
        kind = entrant.installed_class() or entrant.load()
    except ArenaError:
        raise
    except Exception as error:
        raise ArenaError(f"{name} {raised(error, 'its import', entrant.path)}") from error
    return lambda _seed: kind()


def _read_entrant(name: str) -> Entrant:
    if name in BUILT_IN_NAMES:
        return Entrant(name, name)
    if name.lower().startswith(("http://", "https://")):
        # Labels go into replays and reports, so they leave out a password or a query.
        return Entrant(name, re.sub(r"(?<=://)[^/]*@|[?#].*", "", name), is_url=True)
    known = {bot: mod for mod in MODS.values() for bot in mod.bots}
    found = [(m, bot) for m in MODS.values() for bot in m.bots if _is_named(m, bot, name)]
    if len(found) > 1:
        names = ", ".join(f"{mod.file}:{bot}" for mod, bot in found)
        raise ArenaError(f"{name} could be any of {names}. Name one.")
    for mod, bot in found:
        return Entrant(name, name, Path(mod.file), mod.source.encode(), bot, is_of_a_mod=True)
    file, _, class_name = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if not file.endswith(".py") or name.endswith(":"):
        raise ArenaError(
            f"There is no bot {name}: give FILE.py, FILE.py:Class "
            f"or one of {', '.join([*BUILT_IN_NAMES, *known])}."
        )
    try:
        source = Path(file).read_bytes()
        compile(source, file, "exec")
    except OSError as error:
        raise ArenaError(f"Cannot read {file}: {error.strerror}.") from error
    except SyntaxError as error:
        line = f" on line {error.lineno}" if error.lineno else ""
        raise ArenaError(f"{file} has a syntax error{line}: {error.msg}.") from error
    except ValueError as error:
        raise ArenaError(f"{file} is not Python source: {error}.") from error
    return Entrant(name, name, Path(file).resolve(), source, class_name or None)


def _is_named(mod: Mod, bot: str, typed: str) -> bool:
    """By its class, by the mod's file, or by both."""
    file, _, class_name = (typed, "", bot) if typed.endswith(".py") else typed.rpartition(":")
    if class_name.lower() != bot.lower():
        return False
    if file in ("", mod.file):
        return True
    with suppress(ModError):
        return Path(file).name == mod.file and version_of(read_source(Path(file))) == mod.version
    return False


def _is_from(folder: Path, module_name: str) -> bool:
    module = sys.modules[module_name]
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
    return any(place and Path(place).parent == folder for place in places)
