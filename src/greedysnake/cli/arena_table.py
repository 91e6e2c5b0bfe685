"""An arena's summary as lines of text."""

from collections.abc import Iterator

from rich.cells import cell_len

from ..arena import table
from ..arena.saving import LINES, replay_file
from ..arena.settings import ArenaSettings
from ..arena.table import Columns, Row, alike_forfeits, games_in_words
from .terminal import printable

MOST_REASONS = 10


def describe(summary: Row, settings: ArenaSettings) -> Iterator[str]:
    bots = [bot for bot in summary["bots"] if bot["against"]] or summary["bots"]
    bots = table.best_first(bots) if settings.schedule.is_league else bots
    yield table.heading(summary, settings)
    # In two parts, since one would be wider than a terminal.
    for columns in filter(None, [table.counts(bots), table.rating(bots) | table.deaths(bots)]):
        yield ""
        yield from _aligned({"Bot": [bot["name"] for bot in bots], **columns})
    if summary["replays"]:
        yield ""
        yield f"Every game is saved as {replay_file('N')}, and as a line of {LINES}, in"
        yield summary["replays"]
    yield from _forfeits(summary)
    if loss := summary["worst_loss"]:
        fate = f"died ({loss['death']})" if loss["death"] else "lost"
        yield ""
        yield (
            f"Worst loss of {loss['bot']}: seed {loss['seed']}, seat {loss['seat']}, score "
            f"{loss['score']}, {fate} at step {loss['steps']}."
        )
        yield from _ways_to_see(loss)


def _aligned(columns: Columns) -> Iterator[str]:
    rows = [
        [printable(cell) for cell in row] for row in [columns, *zip(*columns.values(), strict=True)]
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        yield "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip()


def _forfeits(summary: Row) -> Iterator[str]:
    alike, traces = alike_forfeits(summary), set()
    for cases in alike[:MOST_REASONS]:
        first, games = cases[0], games_in_words(len(cases))
        when = f"first at seed {first['seed']}, step {first['step']}"
        yield ""
        yield f"{first['bot']} forfeited {games} ({when}): {first['reason']}"
        lines = first["traceback"].expandtabs().splitlines()
        if (calls := (first["bot"], *lines[:-1])) not in traces:  # else only the message differs
            traces.add(calls)
            yield from lines
            yield from _ways_to_see(first)
    if len(alike) > MOST_REASONS:
        yield ""
        yield f"... and {len(alike) - MOST_REASONS} more reasons, which --json lists."


def _ways_to_see(game: Row) -> Iterator[str]:
    if game["debug"]:
        yield f"Debug it: {game['debug']}"
    yield "Watch it while `greedysnake play` runs:"
    yield game["link"]
