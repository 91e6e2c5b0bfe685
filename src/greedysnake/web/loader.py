"""The first Python that the page runs. It lets `import` find modules inside packs.

The runtime's own file system costs more for each file than loading the module in it does.
"""

import io
import sys

import vfs

_FOLDER = (0x4000,) + (0,) * 9
_FILE = (0x8000,) + (0,) * 9


class Packs:
    """A read-only file system, with just as much of one as `import` uses."""

    def __init__(self) -> None:
        self._modules: dict[str, bytes] = {}
        self._folders: set[str] = set()

    def add(self, path: str, size: int) -> None:
        with open(path, "rb") as pack:
            content = io.BytesIO(pack.read(size))  # with no size, it reads in crumbs
        for entry in content.readline().decode().split():
            name, length = entry.split(":")
            self._modules["/" + name] = content.read(int(length))
            self._folders.add("/" + name.rpartition("/")[0])

    def mount(self, *_options: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path in self._modules:
            return _FILE
        if path in self._folders:
            return _FOLDER
        raise OSError(path)

    def open(self, path: str, _mode: str) -> io.BytesIO:
        return io.BytesIO(self._modules[path])


packs = Packs()
vfs.mount(packs, "/packs")
sys.path.insert(0, "/packs")
