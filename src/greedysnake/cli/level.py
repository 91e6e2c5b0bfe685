"""`greedysnake level`: checks a level, draws it and prints its link."""

from pathlib import Path
from typing import Annotated

import typer

from ..engine.level import Level, LevelError
from ..engine.level.reader import MOST_BYTES
from .mod_option import ModFiles, loaded, warn_of_other_versions
from .play import DEFAULT_PORT, LOOPBACK
from .terminal import fail, say
from .verify import STANDARD_INPUT

USUAL_ADDRESS = f"http://{LOOPBACK}:{DEFAULT_PORT}/"


def level(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A level, its link, a .nsnake or a .gnl; - is standard input."
        ),
    ],
    address: Annotated[
        str, typer.Option(metavar="URL", help="Where the game is served, for the link.")
    ] = USUAL_ADDRESS,
    mod: ModFiles = None,
) -> None:
    """Check a level, draw it and print its link."""
    source = "standard input" if file == "-" else file
    try:
        with loaded(mod):
            checked = Level.from_text(read_level_file(file), "" if file == "-" else Path(file).name)
            picture = str(checked.new_game())
    except OSError as error:
        fail(f"Cannot read {source}: {error.strerror}.")
    except LevelError as error:
        fail(f"Cannot open {source}: {error}.")
    warn_of_other_versions(checked.changed_mods)
    link = f"{address.partition('#')[0]}#level={checked.link_text()}"
    warnings = [f"Warning: {warning}" for warning in checked.warnings]
    for line in [
        *_describe(checked),
        "",
        *picture.split("\n"),
        "",
        *warnings,
        link,
    ]:
        say(line)


def read_level_file(file: str) -> str:
    with open(STANDARD_INPUT if file == "-" else file, "rb") as stream:  # noqa: PTH123
        data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise LevelError("too-big")
    # As in the page, bytes that are not UTF-8 become U+FFFD, which is refused at its place.
    return data.decode("utf-8", errors="replace")


def _describe(checked: Level) -> list[str]:
    goal = "eat every apple" if checked.is_cleared_by_eating else "none, an endless game"
    facts = {
        "Name": checked.name,
        "Author": checked.author,
        "Board": f"{checked.width}x{checked.height}, wrap {'on' if checked.wrap else 'off'}",
        "Starts": len(checked.starts),
        "Goal": f"score {checked.goal}" if checked.goal else goal,
        "Speed": checked.speed and f"{checked.speed} ms a step",
        "Mods": ", ".join(checked.mods),
        "Twists": ", ".join(checked.twists),
        "Parameters": ", ".join(f"{key} {value}" for key, value in checked.parameters),
    }
    return [f"{name}: {fact}" for name, fact in facts.items() if fact]
