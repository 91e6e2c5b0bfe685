"""What comes of a game."""

from dataclasses import dataclass

# An outcome is named for the count that it adds to.
OUTCOMES = {
    "wins": "win",
    "losses": "loss",
    "draws": "draw",
    "unfinished": "unfinished",
    "forfeits": "forfeit",
    "walkovers": "walkover",
}


@dataclass(frozen=True)
class BotResult:
    """How one bot did in one game."""

    bot: int  # its place among the entrants
    seat: int
    outcome: str
    rank: int  # from 1, and shared by those that did equally well
    score: int
    steps: int
    death: str | None
    killer: int | None  # a seat


@dataclass(frozen=True)
class Forfeit:
    bot: int
    reason: str
    trace: str


@dataclass(frozen=True)
class GameResult:
    seed: int
    steps: int
    bots: tuple[BotResult, ...]  # by seat
    replay: str
    forfeit: Forfeit | None = None
