"""`--mod FILE`, which several commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from ..engine.level.pieces import piece_kinds
from ..engine.mod import MODS, Mod, ModError
from ..engine.mod_guard import stop_game
from ..mods.files import distinct, load, read_source
from ..mods.loop_limit import limit_loops
from ..mods.watched import WatchedMods
from .terminal import say, warn

ModFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--mod", metavar="FILE", help="Your own twists, food, pieces and bots. May be repeated."
    ),
]


@contextmanager
def loaded(
    paths: list[Path] | None, *, for_page: bool = False, timed: bool = True
) -> Iterator[list[Mod]]:
    """For a command that stops at a mod's first fault. What mods print is kept from its result."""
    if not paths:
        yield []
        return
    if timed:
        limit_loops()
    try:
        mods = [load(it.name, read_source(it), for_page=for_page) for it in distinct(paths)]
        for mod in mods:
            mod.guard(stop_game)
        with redirect_stdout(sys.stderr):
            yield mods
    except (TypeError, AttributeError, LookupError) as error:  # from a value that a mod gave
        raise ModError(", ".join(it.name for it in paths), None, repr(error)) from error


@contextmanager
def watched(paths: list[Path] | None) -> Iterator[WatchedMods | None]:
    """For a server, which goes on whatever a mod does."""
    if not paths:
        yield None
        return
    limit_loops()
    mods = WatchedMods(distinct(paths), lambda text: warn(f"Error: {text}"))
    mods.read()
    with mods.following():
        yield mods


def describe_mod(mod: Mod) -> str:
    twists = ", ".join(twist.name() for twist in mod.twists) or "none"
    text = f"Watching {mod.file}. Twists: {twists}. Bots: {', '.join(mod.bots) or 'none'}."
    offered = [kind.piece_class for kind in piece_kinds().values()]
    for piece in [it for twist in mod.twists for it in twist.pieces if it not in offered]:
        text += f" The editor lacks {piece.__name__}, as another piece has its symbol."
    return text


def tell_of_mods(address: str) -> str:
    """Gives the address that opens on the first twist of any."""
    for mod in MODS.values():
        say(describe_mod(mod))
    twists = [twist.name() for mod in MODS.values() for twist in mod.twists]
    if twists:
        address += f"?twists={quote(twists[0])}"
        say(f"Play {twists[0]} at {address} or tick it under Twists.")
    return address


def warn_of_other_versions(files: list[str]) -> None:
    for file in files:
        warn(f"Warning: this was made with another version of the mod {file}.")
