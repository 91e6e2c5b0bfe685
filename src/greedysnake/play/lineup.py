"""Who plays in a game of several snakes, and what each looks like."""

from __future__ import annotations

from binascii import hexlify, unhexlify

from ..engine.clone import clone
from ..engine.mod import BOTS
from ..engine.rules import LONGEST_SIDE
from .options import Choice, Colour, Number, Text
from .settings import read_query

# A person's place in this list is the `control` that their device reports.
CONTROLS = ("arrows", "wasd", "ijkl", "numpad", "pad1", "pad2", "pad3", "pad4")
STRENGTHS = ("easy", "normal", "hard", "expert")
PROGRAM = "program"  # it plays over a socket, as a person does
EMPTY = "empty"  # a seat that nobody sits in
PATTERNS = ("spots", "bands", "stripe", "blocks", "beads", "dashes", "plain", "rings")
COLOURS = (
    "#ffb627",
    "#4cc9f0",
    "#f472b6",
    "#a3e635",
    "#f5f5f4",
    "#a78bfa",
    "#fb7a3c",
    "#2dd4bf",
    "#f0525a",
    "#5b8cff",
)
# Ten colours and eight patterns, taken in turn, come round together after forty.
LOOKS = [(COLOURS[look % len(COLOURS)], PATTERNS[look % len(PATTERNS)]) for look in range(40)]
MOST_TEAMS = 4
LONGEST_NAME = 16
BOT = "Bot "  # and a number: the name that a room gives, and the page translates

NAME = Text("name", LONGEST_NAME)
DRIVER = Choice("driver", CONTROLS + STRENGTHS)
TEAM = Number("team", 1, MOST_TEAMS)
COLOUR = Colour("colour")
PATTERN = Choice("pattern", PATTERNS)
LENGTH = Number("length", 1, LONGEST_SIDE)


class Contestant:
    """The same person or bot from round to round, whichever seat it gets."""

    def __init__(self, look: int, driver: str = "normal", name: str = "") -> None:
        self.name = name
        self.driver = driver
        self.colour, self.pattern = LOOKS[look]
        self.team = 0  # none
        self.length = 3
        self.wins = 0
        self.has_left = False  # in the middle of a round

    @property
    def is_bot(self) -> bool:
        return self.driver in STRENGTHS or is_from_a_mod(self.driver)

    @property
    def is_empty(self) -> bool:
        return self.driver == EMPTY

    @property
    def is_person(self) -> bool:
        return not (self.is_bot or self.is_empty)

    @property
    def look(self) -> tuple[str, str]:
        """The colour and pattern that it is drawn in. Team-mates share both."""
        return LOOKS[self.team - 1] if self.team else (self.colour, self.pattern)

    def look_unlike(self, others: list[Contestant]) -> Contestant:
        """Take a new look, of the rarest colour and pattern, unless its own is as good."""
        colours, patterns = [c.colour for c in others], [c.pattern for c in others]
        taken = list(zip(colours, patterns))
        self.colour, self.pattern = min(
            [(self.colour, self.pattern)] + LOOKS,
            key=lambda look: (look in taken, colours.count(look[0]) + patterns.count(look[1])),
        )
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
            + (f".{c.team}" if c.team else "")
            for c in lineup
        ]
    )


def read_lineup(text: str) -> list[Contestant]:
    """Raises ValueError for text that `write_lineup` did not write."""
    entries = text.split(",")
    if len(entries) > len(LOOKS):
        raise ValueError(f"a line-up has at most {len(LOOKS)} snakes")
    lineup = []
    for seat, entry in enumerate(entries):
        name, driver, colour, pattern, numbers = entry.split(".", 4)
        length, in_team, team = numbers.partition(".")
        if not (driver in (PROGRAM, EMPTY) or is_from_a_mod(driver)):
            driver = DRIVER.parse(driver)
        contestant = Contestant(seat, driver, NAME.parse(unhexlify(name).decode()))
        contestant.colour = COLOUR.parse(colour)
        contestant.pattern = PATTERN.parse(pattern)
        contestant.length = LENGTH.parse(length)
        contestant.team = TEAM.parse(team) if in_team else 0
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


def lineup_named(last: list[Contestant], names: list[tuple[int, int, str]]) -> list[Contestant]:
    """A replay notes only its last line-up. Whoever sat in a seat earlier borrows its look."""
    lineup = list(last)
    for _, seat, name in [entry for entry in names if entry[1] < len(last)]:
        lineup[seat] = last[seat]
        if name != last[seat].name:
            lineup[seat] = earlier = clone(last[seat])
            is_long = len(name) > LONGEST_NAME  # both ends tell bots' files and addresses apart
            earlier.name = name[:5] + "…" + name[6 - LONGEST_NAME :] if is_long else name
            earlier.driver = "normal" if name.startswith(BOT) else CONTROLS[0]
    return lineup
