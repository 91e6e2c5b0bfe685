"""`python -m greedysnake.compiled` compiles the engine, unless that is up to date."""

import sys

from . import is_built
from .sources import SWITCH, is_switched_off

if is_switched_off():
    print(f"The engine is not compiled, since {SWITCH} is 0.")
    sys.exit()
if not is_built():
    try:
        from .build import build
    except ModuleNotFoundError:
        sys.exit("Compiling the engine needs a C compiler and: pip install mypy setuptools")
    print("Compiling the engine, which takes about a minute ...", flush=True)
    build()
print("The engine is compiled.")
