"""Makes the compiled copy. It needs mypy, setuptools and a C compiler."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

from .hints import TOP_MODULE, with_hints
from .sources import COPY, PACKAGE, SOURCE, STAMP, compiled_files, copied_files, stamp

# The hints drop comments, and so each `type: ignore`.
_MYPY_OPTIONS = [
    "--config-file=",
    "--disable-error-code=override",
    "--disable-error-code=assignment",
]
_OPTIMISATION = "2"  # the usual 3 takes longer to compile
# A copy that compiles but cannot run on this interpreter must not be installed.
_TRIAL = f"""
from {PACKAGE}.engine.game import Game
from {PACKAGE}.engine.rules import Rules
Game(Rules(twists=["mines"])).step()
"""


def build() -> None:
    """Puts it beside the package, in place of any earlier one."""
    made_from = stamp()  # first, in case a file is edited meanwhile
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        extensions = mypycify(
            _MYPY_OPTIONS + _write_sources(Path(PACKAGE)),
            opt_level=_OPTIMISATION,
            debug_level="0",
            group_name=f"{PACKAGE}.all",
        )
        setup(packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "--inplace"])
        subprocess.run([sys.executable, "-B", "-c", _TRIAL], check=True)
        shutil.rmtree(COPY, ignore_errors=True)
        shutil.copytree(PACKAGE, COPY)
    STAMP.write_text(made_from)


def _write_sources(package: Path) -> list[str]:
    """Gives the files to compile."""
    questions = (SOURCE / "engine/questions.py").read_text("utf-8")
    compiled = {file: package / file.relative_to(SOURCE) for file in compiled_files()}
    for file in copied_files():
        copy, text = package / file.relative_to(SOURCE), file.read_text("utf-8")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.with_name("__init__.py").touch()
        copy.write_text(with_hints(text, questions) if file in compiled else text, "utf-8")
    (package / "__init__.py").write_text(TOP_MODULE)
    return [str(copy) for copy in compiled.values()]
