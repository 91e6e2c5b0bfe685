"""The kinds of thing that a player can set. Each reads and writes its value as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.checks import quoted
from ..engine.values import one_line, read_names, read_number, read_switch

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from typing import Any


class OptionError(ValueError):
    """Text that an option does not accept. The page words it in the player's language."""

    def __init__(self, name: str, text: str, allowed: str) -> None:
        super().__init__(f"{name} cannot be {quoted(text)}: use {allowed}")
        self.name = name
        self.text = text
        self.allowed = allowed


class Option:
    """A named setting, and its value until something else is chosen."""

    def __init__(self, name: str, allowed: str, usual: Any) -> None:
        self.name = name
        self.allowed = allowed
        self.usual = usual

    def parse(self, text: str) -> Any:
        value = self._read(text.strip().lower())
        if value is None:
            raise OptionError(self.name, text, self.allowed)
        return value

    def format(self, value: object) -> str:
        return str(value)

    def _read(self, text: str) -> object:
        raise NotImplementedError


class Number(Option):
    def __init__(self, name: str, lowest: int, highest: int, usual: int | None = None) -> None:
        super().__init__(name, f"{lowest}–{highest}", usual)
        self.lowest = lowest
        self.highest = highest

    def _read(self, text: str) -> int | None:
        number = read_number(text)
        return number if number is not None and self.lowest <= number <= self.highest else None


class OptionalNumber(Number):
    def parse(self, text: str) -> Any:
        return super().parse(text) if text.strip() else None

    def format(self, value: object) -> str:
        return "" if value is None else str(value)


class Switch(Option):
    def __init__(self, name: str, *, usual: bool = False) -> None:
        super().__init__(name, "on, off", usual)

    def format(self, value: object) -> str:
        return "on" if value else "off"

    def _read(self, text: str) -> bool | None:
        return read_switch(text)


class Choice(Option):
    """The first choice is the usual one."""

    def __init__(self, name: str, choices: Sequence[str]) -> None:
        super().__init__(name, ", ".join(choices), choices[0])
        self.choices = choices

    def _read(self, text: str) -> str | None:
        return text if text in self.choices else None


class KeyCode(Option):
    """A place on the keyboard, as the browser names it."""

    def __init__(self, name: str, usual: str) -> None:
        super().__init__(name, "a key's code", usual)

    def parse(self, text: str) -> str:
        if not all(c.isalpha() or c.isdigit() for c in text or "?"):
            raise OptionError(self.name, text, self.allowed)
        return text


class Text(Option):
    """Something that a person types, such as a name. It is kept to one short line."""

    def __init__(self, name: str, longest: int) -> None:
        super().__init__(name, f"at most {longest} characters", "")
        self.longest = longest

    def parse(self, text: str) -> str:
        line = one_line(text[: 4 * self.longest])
        if len(line) > self.longest or len(text) > 4 * self.longest:
            raise OptionError(self.name, text, self.allowed)
        return line


class Twists(Option):
    """Names, separated by commas."""

    known: Collection[str] = ()  # the page knows their names before it has fetched their code

    def __init__(self, name: str) -> None:
        super().__init__(name, "names of twists", ())

    def parse(self, text: str) -> tuple[str, ...]:
        names = read_names(text)
        for name in names:
            known = self.known or _twist_names()
            if name not in known:
                raise OptionError(self.name, name, ", ".join(sorted(known)))
        return names

    def format(self, value: Any) -> str:
        return ",".join(value)


class Colour(Option):
    def __init__(self, name: str, usual: str = "#ffffff") -> None:
        super().__init__(name, "rrggbb", usual)

    def _read(self, text: str) -> str | None:
        digits = text.lstrip("#")
        is_hex = len(digits) == len("rrggbb") and all(c in "0123456789abcdef" for c in digits)
        return "#" + digits if is_hex else None


class Look(Option):
    """A look from the gallery, written out whole, so that drawing it waits for no download."""

    def __init__(self, name: str, parts: Sequence[Option]) -> None:
        super().__init__(name, "a look", {})
        self._parts = {part.name: part for part in parts}

    def parse(self, text: str) -> dict[str, Any]:
        pairs = [pair.partition("=") for pair in text.split("&")]
        parts = [(self._parts[name], it) for name, _, it in pairs if name in self._parts]
        return {part.name: part.parse(it) if it else part.usual for part, it in parts}

    def format(self, value: Any) -> str:
        return "&".join([f"{name}={self._parts[name].format(value[name])}" for name in value])


class Picture(Option):
    def __init__(self, name: str) -> None:
        super().__init__(name, "a drawing", "")

    def parse(self, text: str) -> str:
        read_drawing(text)
        return text


def read_drawing(text: str) -> list[tuple[str | int, int, str]]:
    """Each line is a colour, a pen's width (0 fills) and an SVG path, in hundredths of a cell.

    A number in place of a colour is the main colour, so many percent lighter or darker.
    """
    lines = [line.split(" ", 2) for line in text.split("\n") if line]
    return [(c if c.startswith("#") else int(c), int(width), d) for c, width, d in lines]


def _twist_names() -> Collection[str]:
    from ..engine.twists import TWISTS

    return TWISTS
