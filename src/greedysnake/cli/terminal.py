"""Lines for the terminal. They may hold users' text, which must never act as an escape code."""

import io
import sys
from typing import NoReturn

import typer


def escape_what_cannot_be_encoded() -> None:
    """A redirected output may be cp1252 or ASCII. Standard error does this already."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def say(message: str) -> None:
    typer.echo(printable(message))


def warn(message: str) -> None:
    typer.echo(printable(message), err=True)


def fail(message: str, status: int = 1) -> NoReturn:
    warn(f"Error: {message}")
    raise SystemExit(status)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
