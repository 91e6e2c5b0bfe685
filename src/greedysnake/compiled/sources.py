"""What the compiled copy is made from."""

import hashlib
import os
import sysconfig
from pathlib import Path

PACKAGE = "_greedysnake"
SWITCH = "GREEDYSNAKE_COMPILE"
SOURCE = Path(__file__).parents[1]
COPY = SOURCE.with_name(PACKAGE)
STAMP = COPY / "stamp.txt"

# What a step or a new game runs. The rest of the engine is copied as it is.
_ENGINE = (
    "bits board body cell_index checks clearing direction food game neighbours piece questions "
    "random rules setup snake start thing tick_log twist twists/[a-z]*"
)
# The environments' inner loop.
_LOOP = (
    "bots/ground gym/actions gym/batch gym/canvas gym/episode gym/grid gym/hooks gym/planes "
    "gym/scenario"
)


def is_switched_off() -> bool:
    return os.environ.get(SWITCH) == "0"


def compiled_files() -> list[Path]:
    patterns = [f"engine/{name}.py" for name in _ENGINE.split()]
    patterns += [f"{name}.py" for name in _LOOP.split()]
    return [file for pattern in patterns for file in sorted(SOURCE.glob(pattern))]


def copied_files() -> list[Path]:
    return sorted({*SOURCE.glob("engine/**/*.py"), *compiled_files()})


def stamp() -> str:
    """It changes with any file that the copy depends on, and with the interpreter."""
    digest = hashlib.sha256(sysconfig.get_config_var("EXT_SUFFIX").encode())
    for file in copied_files() + sorted(SOURCE.glob("compiled/*.py")):
        digest.update(file.relative_to(SOURCE).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()
