"""Compiles the page's Python and gathers it into packs, so one request fetches many modules.

A pack is a line of `path:size:size` entries, then each module's table of names, then each one's
code: like with like compresses better. `web/loader.py` reads it.
"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .bytecode import compile_module, names_and_code, without_types
from .features import CORE, EXTRAS, REST, TWISTS, Features, read_text
from .imports import used_by

IN_THE_PAGE = (
    "greedysnake/__init__.py",
    "greedysnake/bots/",
    "greedysnake/engine/",
    "greedysnake/play/",
    "greedysnake/web/",
)

# MicroPython lacks `__future__` and `typing`. It never evaluates annotations, so this much is
# enough. Its `binascii` hides the built-in Base64 decoder behind a slow one.
STAND_INS = {
    "binascii.py": "from ubinascii import *\n",
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nProtocol = object\n",
}

# So that a mod which checks its own twist still plays in the page.
_NO_CHECK = (
    "class TwistError(ValueError): pass\n"
    "def check_twist(twist, steps=0): print('check_twist was not run: it needs CPython')\n"
)

# In the page, this module is a table of the text files beside it.
LEVEL_FILES = "greedysnake/play/campaign/levels/__init__.py"


def build_pack(sources: dict[str, str]) -> bytes:
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(compile_module, sources, map(without_types, sources.values()))
        modules = dict(zip(sources, map(names_and_code, compiled), strict=True))
    entries = [
        f"{path.removesuffix('.py')}:{len(names)}:{len(code)}"
        for path, (names, code) in modules.items()
    ]
    parts = [module[part] for part in (0, 1) for module in modules.values()]
    return " ".join(entries).encode() + b"\n" + b"".join(parts)


def gather_sources(package: Path, features: Features) -> dict[str, dict[str, str]]:
    """For each pack, the source of each module by its path."""
    packs = {CORE: dict(STAND_INS)}
    for file in sorted(package.rglob("[!.]*.py")):
        path = f"greedysnake/{file.relative_to(package).as_posix()}"
        if path.startswith(IN_THE_PAGE) and path != "greedysnake/web/loader.py":
            source = _table_of(file.parent) if path == LEVEL_FILES else read_text(file)
            packs.setdefault(features.pack_of(path), {})[path] = source
    core, extras = packs[CORE], packs.get(EXTRAS, {})
    first = [path for path in core if path.endswith(("web/main.py", "/__init__.py"))]
    soon = used_by([*first, *extras], core | extras)
    for path in core.keys() - used_by([*first, *STAND_INS], core, at_once=True):
        # The twists' pack comes with every feature.
        packs.setdefault(REST if path in soon else TWISTS, {})[path] = core.pop(path)
    # What an extra takes from a feature comes with it, and not the whole feature.
    later = {path: pack for pack in packs.values() if pack is not core for path in pack}
    borrowed = used_by(extras, {path: pack[path] for path, pack in later.items()}, at_once=True)
    borrowed |= later.keys() & {path.rpartition("/")[0] + "/__init__.py" for path in borrowed}
    for path in borrowed - extras.keys():
        packs.setdefault(REST, {})[path] = later[path].pop(path)
    if TWISTS in packs:
        packs[TWISTS]["greedysnake/conformance.py"] = _NO_CHECK
    return {name: dict(sorted(sources.items())) for name, sources in packs.items()}


def _table_of(folder: Path) -> str:
    texts = {file.stem: read_text(file) for file in sorted(folder.glob("[!.]*.txt"))}
    return f"TEXTS = {texts!r}\n"
