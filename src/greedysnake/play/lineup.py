"""Who plays in a game of several snakes, and what each looks like."""

from __future__ import annotations

from binascii import hexlify, unhexlify

from ..engine.mod import BOTS
from ..engine.rules import LONGEST_SIDE
from .options import Choice, Colour, Number, Text
from .settings import read_query

# A person's place in this list is the `control` that their device reports.
CONTROLS = ("arrows", "wasd", "ijkl", "numpad", "pad1", "pad2", "pad3", "pad4")
STRENGTHS = ("easy", "normal", "hard")
PATTERNS = ("spots", "bands", "stripe", "blocks", "beads", "dashes", "plain", "rings")
COLOURS = ("#ffb627", "#4cc9f0", "#f472b6", "#a3e635", "#f5f5f4", "#a78bfa", "#fb7a3c", "#2dd4bf")
LONGEST_NAME = 16
BOT = "Bot "  # and a number: the name that a room gives, and the page translates

NAME = Text("name", LONGEST_NAME)
DRIVER = Choice("driver", CONTROLS + STRENGTHS)
COLOUR = Colour("colour")
PATTERN = Choice("pattern", PATTERNS)
LENGTH = Number("length", 1, LONGEST_SIDE)


class Contestant:
    """The same person or bot from round to round, whichever seat it gets."""

    def __init__(self, look: int, driver: str = "normal", name: str = "") -> None:
        self.name = name
        self.driver = driver
        self.colour = COLOURS[look]
        self.pattern = PATTERNS[look]
        self.length = 3
        self.wins = 0
        self.has_left = False  # in the middle of a round

    @property
    def is_bot(self) -> bool:
        return self.driver in STRENGTHS or is_from_a_mod(self.driver)

    def look_unlike(self, others: list[Contestant]) -> Contestant:
        """Take the rarest colour and pattern, but keep its own if they are as rare."""
        self.colour = min((self.colour,) + COLOURS, key=[c.colour for c in others].count)
        self.pattern = min((self.pattern,) + PATTERNS, key=[c.pattern for c in others].count)
        return self


def is_from_a_mod(driver: str) -> bool:
    """By its form, since a replay needs only the bot's moves, and not its mod."""
    return "-" in driver and not driver.strip("abcdefghijklmnopqrstuvwxyz0123456789_-")


def bot_drivers() -> tuple[str, ...]:
    return STRENGTHS + tuple(sorted(BOTS))


def write_lineup(lineup: list[Contestant]) -> str:
    """Text that needs no escaping in a link or a replay's note. Names go as hexadecimal."""
    return ",".join(
        [
            f"{hexlify(c.name.encode()).decode()}.{c.driver}.{c.colour[1:]}.{c.pattern}.{c.length}"
            for c in lineup
        ]
    )


def read_lineup(text: str) -> list[Contestant]:
    """Raises ValueError for text that `write_lineup` did not write."""
    entries = text.split(",")
    if len(entries) > len(COLOURS):
        raise ValueError(f"a line-up has at most {len(COLOURS)} snakes")
    lineup = []
    for seat, entry in enumerate(entries):
        name, driver, colour, pattern, length = entry.split(".")
        driver = driver if is_from_a_mod(driver) else DRIVER.parse(driver)
        contestant = Contestant(seat, driver, NAME.parse(unhexlify(name).decode()))
        contestant.colour = COLOUR.parse(colour)
        contestant.pattern = PATTERN.parse(pattern)
        contestant.length = LENGTH.parse(length)
        lineup.append(contestant)
    return lineup


def lineup_in_note(note: str, seats: int) -> list[Contestant]:
    """A replay's line-up if it fits the game, or else nameless snakes in the usual looks."""
    texts = read_query(note)
    try:
        lineup = read_lineup(texts.get("snakes", ""))
    except ValueError:
        lineup = []
    for seat, contestant in enumerate(lineup):
        contestant.has_left = str(seat) in texts.get("left", "").split(",")
    return lineup if len(lineup) == seats else [Contestant(seat, "") for seat in range(seats)]
