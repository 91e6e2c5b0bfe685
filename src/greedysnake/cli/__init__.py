"""The `greedysnake` command. Each subcommand has a module of its own."""

from importlib.metadata import version
from typing import Annotated

import typer

from ..engine.mod import ModError
from ..engine.mod_guard import StopGameError
from .arena import arena
from .export import export
from .host import host
from .join import join
from .level import level
from .play import play
from .remove import remove_entry, remove_name
from .results import results
from .serve_bot import serve_bot
from .terminal import escape_what_cannot_be_encoded, fail
from .verify import verify

# Plain help and errors: no boxes, and nothing that a user typed is read as markup.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(play)
app.command()(host)
app.command()(results)
app.command()(remove_entry)
app.command()(remove_name)
app.command()(export)
app.command()(verify)
app.command()(level)
app.command()(arena)
app.command()(join)
app.command()(serve_bot)


@app.callback(invoke_without_command=True)
def greedysnake(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Snake in the browser, written in Python. With no command, the same as `play`."""
    if show_version:
        typer.echo(f"greedysnake {version('greedysnake')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play()


def main() -> None:
    escape_what_cannot_be_encoded()
    try:
        status = app(prog_name="greedysnake", standalone_mode=False)
    except typer.TyperException as error:
        fail(f"{error.format_message().rstrip('.')} (see --help)", error.exit_code)
    except (ModError, StopGameError) as error:
        fail(str(error))
    raise SystemExit(status)
