"""Finds the page's features, and works out which packs each of them needs."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from ..engine.twist import describe
from ..engine.twists import BUILT_IN
from .imports import imported, module_of
from .lab_data import lab_data
from .sandbox import FRAME

CORE = "core"  # what the first step needs
REST = "rest"  # what the core imports only later, inside functions
TWISTS = "twists"  # every other pack needs it, since any level or replay may name one
MENUS = "menus"  # every feature needs it, for its forms and their style
MODS = "mods"  # only in a site that has some
EXTRAS = "extras"  # every page fetches it after its first frame
LOOKS = "looks"
_SHARED = (
    "bots",
    "solver",
    EXTRAS,
    LOOKS,
    MENUS,
    MODS,
    TWISTS,
)  # packs with no screen of their own
_LAYERS = [f"greedysnake/{layer}" for layer in ("web/features/", "web/", "play/", "engine/", "")]
_NAMES = ("feature-", "twist-")  # words that are needed before any pack is
_TEXT = re.compile(r'data-text="([^"]+)">')


class Features:
    """Each folder in `web/features` is one. Its pack is the packages of its name in every layer."""

    def __init__(self, package: Path, without: tuple[str, ...] = ()) -> None:
        self._web = package / "web"
        self._root = package / "web" / "features"
        self._twists = sorted(file.parent for file in package.glob("web/twists/*/icon.svg"))
        found = [file.parent.name for file in sorted(self._root.glob("*/screen.py"))]
        self._extras = [file.parent.name for file in package.glob("web/extras/*/start.py")]
        self._packs = (*found, *_SHARED)
        self.names = [name for name in found if name not in without]

    def pack_of(self, path: str) -> str:
        for layer in _LAYERS:
            name, slash, _ = path.removeprefix(layer).partition("/")
            if path.startswith(layer) and slash and name in self._packs:
                return name
            if path.startswith(layer) and slash and name in self._extras:
                return EXTRAS
        return CORE

    def needs(self, sources: Mapping[str, Mapping[str, str]]) -> dict[str, list[str]]:
        """For each feature, its pack and all that this imports from. `sources` is by pack."""
        holder = {module_of(path): pack for pack, files in sources.items() for path in files}
        imports = {
            pack: {holder.get(used, CORE) for path in files for used in imported(path, files[path])}
            for pack, files in sources.items()
            if pack not in (CORE, REST)
        }
        needs = {TWISTS: [REST, TWISTS]}
        for name in [*self.names, MENUS, EXTRAS, LOOKS]:
            first = [REST] if name == EXTRAS else [REST, TWISTS, MENUS]
            packs = list(dict.fromkeys([*first, name]))  # in the order of their styles
            for pack in packs:
                packs += sorted(imports.get(pack, set()) - {CORE, *packs})
            needs[name] = packs
        return needs

    def parts(self, name: str) -> dict[str, object]:
        """The words, templates and style that come with a pack, and with its sub-folders."""
        html, css = (
            "".join(read_text(part / file) for part in self._folders(name))
            for file in ("page.html", "style.css")
        )
        if name == TWISTS:
            html = "".join(
                f'<template id="icon-{twist.name}">{read_text(twist / "icon.svg")}</template>'
                for twist in self._twists
            )
        if "{{lab-data}}" in html:
            html = html.replace("{{lab-data}}", lab_data()).replace("{{sandbox}}", FRAME)
        strings = self._strings(name)
        for language, words in self.core_words().items() if name == MENUS else ():
            strings.setdefault(language, {}).update(words)  # the menus can change the language
        return {"strings": strings, "html": html, "css": css}

    def _folders(self, name: str) -> list[Path]:
        folder = (self._web if name in (EXTRAS, LOOKS, MENUS, MODS) else self._root) / name
        return [folder, *sorted(folder.glob("[!._]*/"))]

    def _strings(self, name: str) -> dict[str, dict[str, str]]:
        if name != TWISTS:
            return read_strings(*self._folders(name))
        merged = read_strings(*self._twists)
        for twist in BUILT_IN:
            keys = (f"twist-{twist.name()}", f"how-{twist.name()}")
            merged.setdefault("en", {}).update(zip(keys, describe(twist), strict=True))
        return merged

    def tiles(self) -> str:
        folders = [self._web / MENUS, *[self._root / name for name in self.names]]
        files = "".join(read_text(folder / "tile.html") for folder in folders)
        return "".join(sorted(re.findall(r"<button.*?</button>", files, re.DOTALL), key=_order))

    def core_words(self) -> dict[str, dict[str, str]]:
        strings = read_strings(self._web / "static" / "lang")
        return {language: words | self._names(language) for language, words in strings.items()}

    def _names(self, language: str) -> dict[str, str]:
        on_tiles = _TEXT.findall(self.tiles())
        return {
            key: text
            for name in self._packs
            for key, text in self._strings(name).get(language, {}).items()
            if key.startswith(_NAMES) or key in on_tiles
        }


def read_strings(*folders: Path) -> dict[str, dict[str, str]]:
    merged: dict[str, dict[str, str]] = {}
    for folder in folders:
        for file in sorted(folder.glob("[!.]*.json")):
            merged.setdefault(file.stem, {}).update(json.loads(file.read_bytes()))
    return merged


def _order(tile: str) -> int:
    found = re.search(r'data-order="(\d+)"', tile)
    return int(found[1]) if found else 99


def read_text(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""
