"""Finds the page's features, and works out which packs each of them needs."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from importlib.util import resolve_name
from pathlib import Path

CORE = "core"
_SHARED = ("bots", "solver")  # no features of their own, but only features use them
_LAYERS = ("greedysnake/web/features/", "greedysnake/play/", "greedysnake/engine/", "greedysnake/")
_IN_THE_MENU = ("feature-", "about-")  # words that are needed before their feature is


class Features:
    """Each folder in `web/features` is one. Its pack is the packages of its name in every layer."""

    def __init__(self, package: Path, without: tuple[str, ...] = ()) -> None:
        self._root = package / "web" / "features"
        found = [file.parent.name for file in sorted(self._root.glob("*/screen.py"))]
        self._packs = (*found, *_SHARED)
        self.names = [name for name in found if name not in without]

    def pack_of(self, path: str) -> str:
        for layer in _LAYERS:
            name, slash, _ = path.removeprefix(layer).partition("/")
            if path.startswith(layer) and slash and name in self._packs:
                return name
        return CORE

    def needs(self, sources: Mapping[str, Mapping[str, str]]) -> dict[str, list[str]]:
        """For each feature, its pack and all that this imports from. `sources` is by pack."""
        imports = {
            pack: {self.pack_of(used) for path in files for used in _imported(path, files[path])}
            for pack, files in sources.items()
            if pack != CORE
        }
        needs = {}
        for name in self.names:
            packs = [name]
            for pack in packs:
                packs += sorted(imports[pack] - {CORE, *packs})
            needs[name] = packs
        return needs

    def parts(self, name: str) -> dict[str, object]:
        """The words, templates and style that come with a pack."""
        folder = self._root / name
        html, css = (read_text(folder / file) for file in ("page.html", "style.css"))
        return {"strings": read_strings(folder), "html": html, "css": css}

    def tiles(self) -> str:
        tiles = [read_text(self._root / name / "tile.html") for name in self.names]
        return "".join(sorted(tiles, key=_order)).strip()

    def menu_strings(self, language: str) -> dict[str, str]:
        return {
            key: text
            for name in self._packs
            for key, text in read_strings(self._root / name).get(language, {}).items()
            if key.startswith(_IN_THE_MENU)
        }


def read_strings(folder: Path) -> dict[str, dict[str, str]]:
    return {file.stem: json.loads(file.read_bytes()) for file in sorted(folder.glob("[!.]*.json"))}


def _imported(path: str, source: str) -> Iterator[str]:
    """The folders of the modules that one imports, but for those that only annotations use."""
    package = path.rpartition("/")[0].replace("/", ".")
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING":
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield module.replace(".", "/") + "/"


def _order(tile: str) -> int:
    found = re.search(r'data-order="(\d+)"', tile)
    return int(found[1]) if found else 99


def read_text(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""
