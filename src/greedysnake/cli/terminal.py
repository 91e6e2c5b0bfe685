"""Lines for the terminal. They may hold users' text, which must never act as an escape code."""

from typing import NoReturn

import typer


def say(message: str) -> None:
    typer.echo(printable(message))


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(f"Error: {printable(message)}", err=True)
    raise SystemExit(status)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
