"""The first Python that the page runs. It lets `import` find modules inside packs.

The runtime's own file system costs more for each file than loading the module in it does.
"""

import io
import sys

import vfs

_FOLDER = (0x4000,) + (0,) * 9
_FILE = (0x8000,) + (0,) * 9


class PackFileSystem:
    """A read-only file system, with just as much of one as `import` uses.

    Bytecode stays in its pack until it is imported, or the garbage collector would scan all of it.
    """

    def __init__(self) -> None:
        self._modules: dict[str, tuple[io.BufferedReader, int, int]] = {}  # pack, start, length

    def add(self, path: str, index_length: int) -> None:
        pack = open(path, "rb")  # noqa: SIM115
        start = index_length + 1
        for entry in pack.read(index_length).decode().split():
            name, length = entry.split(":")
            self._modules["/" + name] = (pack, start, int(length))
            start += int(length)

    def mount(self, *_options: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` asks for a folder, then a .py, then an .mpy. The wrong kind of thing means no,
        and is far cheaper than an exception.
        """
        if path.endswith("py") and "." in path:
            return _FILE if path in self._modules else _FOLDER
        return _FOLDER if path + "/__init__.mpy" in self._modules else _FILE

    def ilistdir(self, folder: str) -> object:
        names = [path[len(folder) :] for path in self._modules if path.startswith(folder)]
        return iter([(name, _FILE[0], 0) for name in names])

    def open(self, path: str, _mode: str) -> io.BytesIO:
        pack, start, length = self._modules[path]
        pack.seek(start)
        return io.BytesIO(pack.read(length))


packs = PackFileSystem()
vfs.mount(packs, "/packs")
sys.path.insert(0, "/packs")
