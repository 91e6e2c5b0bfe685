"""Why a request is refused: one word for programs, and a sentence for people."""

from ...engine.replay_check import FAULTS
from ...play.boards.board import MOST_CHARACTERS, MOST_STEPS
from ...play.lineup import LONGEST_NAME

_REASONS = {
    **{fault: (422, f"This game {complaint}.") for fault, complaint in FAULTS.items()},
    "bad-request": (400, "This request is not as the manual describes."),
    "unknown": (401, "No name on this server has that secret."),
    "no-board": (404, "There is no such leaderboard."),
    "no-entry": (404, "There is no such entry."),
    "name": (422, f"A name has 1 to {LONGEST_NAME} characters."),
    "name-taken": (409, "That name is taken."),
    "damaged": (422, "This replay cannot be played again."),
    "too-big": (
        413,
        f"This game is over {MOST_CHARACTERS:,} characters or {MOST_STEPS:,} steps, or too slow.",
    ),
    "pace": (422, "This game was played at another pace."),
    "no-result": (422, "This game scored nothing, or did not finish its level."),
    "not-issued": (422, "This server did not issue this game's seed to you."),
    "used": (409, "You already have an entry from this game."),
    "copied": (409, "This game is another player's."),
    "closed": (422, "This daily ended more than a week ago."),
    "too-soon": (425, "This game was handed in sooner than it could have been played."),
    "too-many": (429, "There are too many requests just now."),
    "unavailable": (503, "The server cannot use its database just now."),
}


class RejectedError(Exception):
    """With `seconds`, the same request may succeed after that long."""

    def __init__(self, reason: str, seconds: int = 0) -> None:
        super().__init__(reason, seconds)
        self.reason, self.seconds = reason, seconds
        self.status, self.message = _REASONS[reason]
