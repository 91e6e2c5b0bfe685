"""Builds the whole static site in memory: the one source for `play`, `host` and `export`."""

import hashlib
import json
from pathlib import Path

from .packs import build_packs, compile_module
from .policy import META_POLICY, ROOMS_META_POLICY

PACKAGE = Path(__file__).parent.parent
ASSETS = "assets"

# These keep one address from release to release, and name the current release's assets.
ROOT_FILES = ("index.html", "sw.js", "manifest.webmanifest")


def build_site(package: Path = PACKAGE, *, rooms: bool = False) -> dict[str, bytes]:
    """The content of every file of the site, by relative path.

    Assets live in a folder named after the content of the whole site. Browsers can so cache them
    for ever, and never mix the files of two releases.
    """
    files = _static_files(package / "web" / "static")
    for name, pack in build_packs(package).items():
        if name == "online" and not rooms:
            continue
        files[f"python/{name}.pack"] = pack
        if name != "core":
            files[f"packs/{name}.json"] = _page_parts(package / "web" / "static" / "packs" / name)
    loader = (package / "web" / "loader.py").read_text(encoding="utf-8")
    files["python/loader.mpy"] = compile_module("loader.py", loader)

    policy = ROOMS_META_POLICY if rooms else META_POLICY
    release = _release_name(files, policy)
    assets = f"{ASSETS}/{release}"
    site = {path if path in ROOT_FILES else f"{assets}/{path}": files[path] for path in files}
    placeholders = {
        b"{{assets}}": assets.encode(),
        b"{{release}}": release.encode(),
        b"{{files}}": _compact_json(sorted(site.keys() - {"sw.js"})),
        b"{{policy}}": policy.encode(),
        b"{{rooms}}": b"on" if rooms else b"off",
    }
    for path in site.keys() & ROOT_FILES:
        for placeholder, value in placeholders.items():
            site[path] = site[path].replace(placeholder, value)
    return site


def _static_files(static: Path) -> dict[str, bytes]:
    """The files as they are, but for those that are merged: translations, and packs' parts."""
    files = {
        file.relative_to(static).as_posix(): file.read_bytes()
        for file in sorted(static.rglob("[!.]*"))
        if file.is_file() and file.relative_to(static).parts[0] not in ("lang", "packs")
    }
    files["strings.json"] = _compact_json(_strings(static / "lang"))
    return files


def _page_parts(folder: Path) -> bytes:
    """The words, elements and styles that come with a pack."""
    html, css = (
        "".join(file.read_text(encoding="utf-8") for file in sorted(folder.glob(pattern)))
        for pattern in ("[!.]*.html", "[!.]*.css")
    )
    return _compact_json({"strings": _strings(folder), "html": html, "css": css})


def _strings(folder: Path) -> dict[str, object]:
    return {file.stem: json.loads(file.read_bytes()) for file in sorted(folder.glob("[!.]*.json"))}


def _release_name(files: dict[str, bytes], policy: str) -> str:
    digest = hashlib.sha256(policy.encode())
    for path, content in sorted(files.items()):
        digest.update(f"{path}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def _compact_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
