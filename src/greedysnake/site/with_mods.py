"""What differs in a site with mods. One without them carries none of this."""

from pathlib import Path

BEFORE_THE_PACKS = ("greedysnake/web/mods/__init__.py", "greedysnake/web/mods/start.py")
_MAIN = b'python.pyimport("greedysnake.web.main");'
_START = b'python.pyimport("greedysnake.web.mods.start");'
_OFFLINE = b'navigator.serviceWorker?.register("sw.js").catch(console.warn)'


def add_mods(files: dict[str, bytes], sources: bytes | None, web: Path) -> None:
    """With no `sources`, the page asks a server that watches the files, and keeps no copy."""
    address = b"mods/sources" if sources is None else b"{{assets}}/mods.json"
    files["index.html"] = files["index.html"].replace(b"<html", b'<html data-mods="%s"' % address)
    files["boot.js"] = files["boot.js"].replace(_MAIN, _START)
    if sources is None:
        files["boot.js"] = files["boot.js"].replace(_OFFLINE, b"null")
        files["sw.js"] = (web / "mods" / "retire.js").read_bytes()
    else:
        files["mods.json"] = sources
