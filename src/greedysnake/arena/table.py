"""An arena's summary in words and cells, for the terminal and the report alike."""

from collections import defaultdict
from typing import Any

from .intervals import Estimate
from .settings import ArenaSettings

RARE_COUNTS = ("draws", "unfinished", "forfeits", "walkovers")  # shown only if there are any

Row = dict[str, Any]
Columns = dict[str, list[str]]  # by heading, a cell for each bot


def heading(summary: Row, settings: ArenaSettings) -> str:
    rules, level = settings.rules, settings.level
    board = f"{rules.width}x{rules.height}"
    board = f"{level.name} ({board})" if level and level.name else board
    league = f" of {summary['seats']} snakes" if settings.schedule.is_league else ""
    return (
        f"{games_in_words(summary['games'])}{league} on {board} from seed {summary['seed']}, "
        f"at most {summary['max_steps']:,} steps each. Brackets hold 95% confidence intervals."
    )


def best_first(bots: list[Row]) -> list[Row]:
    return sorted(bots, key=lambda bot: -bot["rating"]["mean"] if bot["rating"] else 0)


def counts(bots: list[Row]) -> Columns:
    shown = ["wins", "losses", *(name for name in RARE_COUNTS if any(bot[name] for bot in bots))]
    return {
        **{name.capitalize(): [str(bot[name]) for bot in bots] for name in shown},
        "Win %": [_estimate(bot["win_rate"], scale=100) for bot in bots],
        "Score": [_estimate(bot["score"]) for bot in bots],
        "Steps": [_estimate(bot["steps"], decimals=0) for bot in bots],
    }


def rating(bots: list[Row]) -> Columns:
    cells = [_estimate(bot["rating"]) for bot in bots]
    return {"Rating": cells} if any(bot["rating"] for bot in bots) else {}


def deaths(bots: list[Row]) -> Columns:
    causes = [[f"{cause} {count}" for cause, count in bot["deaths"].items()] for bot in bots]
    return {"Died of": [", ".join(own) or "-" for own in causes]} if any(causes) else {}


def alike_forfeits(summary: Row) -> list[list[Row]]:
    alike = defaultdict(list)
    for forfeit in summary["forfeits"]:
        alike[forfeit["bot"], forfeit["reason"]].append(forfeit)
    return list(alike.values())


def games_in_words(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _estimate(estimate: Estimate | None, scale: int = 1, decimals: int = 1) -> str:
    if estimate is None:
        return "-"
    values = (estimate["mean"], estimate["low"], estimate["high"])
    centre, *ends = (f"{value * scale:z.{decimals}f}" for value in values if value is not None)
    return f"{centre} [{', '.join(ends)}]" if ends else centre
