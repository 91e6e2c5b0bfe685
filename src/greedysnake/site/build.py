"""Builds the whole static site in memory: the one source for `play`, `host` and `export`."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from ..engine.mod import Mod
from .bytecode import compile_module, without_types
from .features import CORE, EXTRAS, MODS, REST, Features
from .inline import INLINE, compact
from .link_preview import PREVIEW
from .opening import opening_board, opening_words
from .packs import build_pack, gather_sources
from .policy import META_POLICY, ROOMS_META_POLICY
from .sandbox import worker_script
from .with_mods import BEFORE_THE_PACKS, add_mods

PACKAGE = Path(__file__).parent.parent
ASSETS = "assets"

# These keep one address from release to release, and name the current release's assets.
ROOT_FILES = ("index.html", "sw.js", "manifest.webmanifest")


def build_site(
    package: Path = PACKAGE, *, rooms: bool = False, mods: Sequence[Mod] = (), watched: bool = False
) -> dict[str, bytes]:
    """The content of every file of the site, by relative path.

    Assets live in a folder named after the content of the whole site. Browsers can so cache them
    for ever, and never mix the files of two releases. `mods` go into it; `watched` ones do not,
    and the page asks the server for them.
    """
    features = Features(package, without=() if rooms else ("online", "boards"))
    sources = gather_sources(package, features)
    needs = features.needs(sources)
    files = _static_files(package / "web" / "static")
    if mods or watched:
        # All that a mod may import.
        needs[MODS] = [*dict.fromkeys([*needs["level"], "bots", EXTRAS, MODS])]
        sources[CORE] |= {path: sources[MODS].pop(path) for path in BEFORE_THE_PACKS}
        listed = _compact_json([(mod.file, mod.source) for mod in mods])
        add_mods(files, None if watched else listed, package / "web")
    files[f"python/{CORE}.pack"] = build_pack(sources[CORE])
    for name in {pack for packs in needs.values() for pack in packs}:
        files[f"python/{name}.pack"] = build_pack(sources.get(name, {}))
        files[f"packs/{name}.json"] = _compact_json(features.parts(name))
    words = features.core_words()
    files |= {f"words/{name}.json": _compact_json(words[name]) for name in words.keys() - {"en"}}
    twists = sorted(file.stem for file in package.glob("engine/twists/[a-z]*.py"))
    in_the_page = {
        "features": _compact_json(needs),
        "tiles": features.tiles().encode(),
        "twists": " ".join(twists).encode(),
        "words": _script_json(
            opening_words(words, files["index.html"].decode() + features.tiles())
        ),
        **{name: text.encode() for name, text in INLINE.items()},
    }
    if b"{{opening-board}}" in files["index.html"]:
        in_the_page["opening-board"] = _script_json(opening_board(sources[CORE] | sources[REST]))
    for name, value in in_the_page.items():
        files["index.html"] = files["index.html"].replace(b"{{%b}}" % name.encode(), value)
    files["boot.js"] = compact(files["boot.js"].decode()).encode()
    loader = (package / "web" / "loader.py").read_text(encoding="utf-8")
    files["python/loader.mpy"] = compile_module("loader.py", without_types(loader))
    if "lab" in needs:
        files["runtime/worker.js"] = worker_script(files["runtime/micropython.js"])

    policy = ROOMS_META_POLICY if rooms else META_POLICY
    release = _release_name(files, policy)
    assets = f"{ASSETS}/{release}"
    site = {path if path in ROOT_FILES else f"{assets}/{path}": files[path] for path in files}
    placeholders = {
        b"{{assets}}": assets.encode(),
        b"{{release}}": release.encode(),
        b"{{files}}": _compact_json(sorted(site.keys() - {"sw.js", f"{assets}/{PREVIEW}"})),
        b"{{policy}}": policy.encode(),
    }
    for path in site.keys() & ROOT_FILES:
        for placeholder, value in placeholders.items():
            site[path] = site[path].replace(placeholder, value)
    return site


def _static_files(static: Path) -> dict[str, bytes]:
    """The files as they are, but for those that go into the page."""
    paths = {file.relative_to(static).as_posix(): file for file in sorted(static.rglob("[!.]*"))}
    return {
        path: file.read_bytes()
        for path, file in paths.items()
        if file.is_file() and not path.startswith("lang/") and path not in INLINE
    }


def _script_json(value: object) -> bytes:
    return _compact_json(value).replace(b"<", b"\\u003c")


def _release_name(files: dict[str, bytes], policy: str) -> str:
    digest = hashlib.sha256(policy.encode())
    for path, content in sorted(files.items()):
        digest.update(f"{path}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def _compact_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
