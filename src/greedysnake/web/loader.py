"""The first Python that the page runs. It lets `import` find modules inside packs.

The runtime's own file system costs more for each file than loading the module in it does.
"""

import io
import sys
from typing import TYPE_CHECKING

import vfs

if TYPE_CHECKING:
    from collections.abc import Callable

_FOLDER = (0x4000,) + (0,) * 9
_FILE = (0x8000,) + (0,) * 9


class PackFileSystem:
    """A read-only file system, with just as much of one as `import` uses.

    Bytecode stays in its pack until it is imported, or the garbage collector would scan all of it.
    """

    def __init__(self) -> None:
        # Its pack, and the start and length there of its names and of its code.
        self._modules: dict[str, tuple[io.BufferedReader, int, int, int, int]] = {}
        # For a module of ours whose pack is still on its way.
        self.fetch_missing: Callable[[], object] = lambda: None

    def add(self, path: str, index_length: int) -> None:
        pack = open(path, "rb")  # noqa: SIM115
        entries = [entry.split(":") for entry in pack.read(index_length).decode().split()]
        names_at = index_length + 1
        code_at = names_at + sum([int(entry[1]) for entry in entries])
        for name, names, code in entries:
            self._modules["/" + name + ".mpy"] = (pack, names_at, int(names), code_at, int(code))
            names_at += int(names)
            code_at += int(code)

    def mount(self, *_options: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` asks for a folder, then a .py, then an .mpy. The wrong kind of thing means no,
        and is far cheaper than an exception.
        """
        if path not in self._modules and path.endswith(".mpy") and path.startswith("/greedysnake/"):
            self.fetch_missing()
        if path.endswith("py") and "." in path:
            return _FILE if path in self._modules else _FOLDER
        return _FOLDER if path + "/__init__.mpy" in self._modules else _FILE

    def ilistdir(self, folder: str) -> object:
        names = [path[len(folder) :] for path in self._modules if path.startswith(folder)]
        return iter([(name, _FILE[0], 0) for name in names])

    def open(self, path: str, _mode: str) -> io.BytesIO:
        pack, names_at, names_length, code_at, code_length = self._modules[path]
        pack.seek(names_at)
        names = pack.read(names_length)
        pack.seek(code_at)
        return io.BytesIO(names + pack.read(code_length))


packs = PackFileSystem()
vfs.mount(packs, "/packs")
sys.path[:] = ["/packs", ".frozen"]  # each search of the runtime's own files takes a millisecond
