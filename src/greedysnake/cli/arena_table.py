"""An arena's summary as lines of text."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len

from ..arena.intervals import Estimate
from ..engine.rules import Rules
from .terminal import printable

RARE_COUNTS = ("draws", "unfinished", "forfeits", "walkovers")  # shown only if there are any
MOST_REASONS = 10


def describe(summary: dict[str, Any], rules: Rules) -> Iterator[str]:
    yield (
        f"{_games(summary['games'])} on {rules.width}x{rules.height} from seed {summary['seed']}, "
        f"at most {summary['max_steps']:,} steps each. Brackets hold 95% confidence intervals."
    )
    yield ""
    yield from _table(summary["bots"])
    if summary["forfeits"]:
        yield ""
        yield from _forfeits(summary["forfeits"])
    if loss := summary["worst_loss"]:
        yield ""
        yield (
            f"Worst loss of {loss['bot']}: seed {loss['seed']}, seat {loss['seat']}, score "
            f"{loss['score']}, died ({loss['death']}) at step {loss['steps']}. "
            "Watch it while `greedysnake play` runs:"
        )
        yield loss["link"]


def _table(bots: list[dict[str, Any]]) -> Iterator[str]:
    counts = ["wins", "losses", *(name for name in RARE_COUNTS if any(bot[name] for bot in bots))]
    rows = [["Bot", *(name.capitalize() for name in counts), "Win %", "Score", "Steps"]]
    rows += [
        [
            printable(bot["name"]),
            *(str(bot[name]) for name in counts),
            _estimate(bot["win_rate"], scale=100),
            _estimate(bot["score"]),
            _estimate(bot["steps"], decimals=0),
        ]
        for bot in bots
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        yield "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip()


def _estimate(estimate: Estimate | None, scale: int = 1, decimals: int = 1) -> str:
    if estimate is None:
        return "-"
    values = (estimate["mean"], estimate["low"], estimate["high"])
    centre, *ends = (f"{value * scale:z.{decimals}f}" for value in values if value is not None)
    return f"{centre} [{', '.join(ends)}]" if ends else centre


def _forfeits(forfeits: list[dict[str, Any]]) -> Iterator[str]:
    alike = defaultdict(list)
    for forfeit in forfeits:
        alike[forfeit["bot"], forfeit["reason"]].append(forfeit)
    for (bot, reason), cases in list(alike.items())[:MOST_REASONS]:
        first = f"first at seed {cases[0]['seed']}, step {cases[0]['step']}"
        yield f"{bot} forfeited {_games(len(cases))} ({first}): {reason}"
    if len(alike) > MOST_REASONS:
        yield f"... and {len(alike) - MOST_REASONS} more reasons, which --json lists."


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
