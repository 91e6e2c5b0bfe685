"""What was done to a game between its steps, as a replay holds it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cause
from .rule_numbers import read_number
from .start import RULESET

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .game import Game
    from .replay import Replay

KINDS = ("kills", "leaves", "joins", "reversals")  # in the order in which those of one tick happen


def write_events(replay: Replay) -> dict[str, str]:
    logs: list[Sequence[tuple[Any, ...]]] = [getattr(replay, kind) for kind in KINDS]
    return {
        kind: "\n".join([" ".join([str(part) for part in event]) for event in log])
        for kind, log in zip(KINDS, logs)
        if log
    }


def read_events(replay: Replay, texts: list[str]) -> None:
    """A text for each of KINDS. Raises ValueError."""
    kills, leaves, joins, reversals = [_read_lines(replay, *pair) for pair in zip(KINDS, texts)]
    if any(rest for _, _, rest in leaves + joins + reversals):
        raise ValueError("a join, a leave or a reversal is a step and a seat")
    if reversals and RULESET not in replay.start.rule_fields:
        raise ValueError("a snake turns back, which these rules do not allow")
    replay.kills = [(tick, seat, as_cause(cause)) for tick, seat, cause in kills]
    replay.leaves = [event[:2] for event in leaves]
    replay.joins = [event[:2] for event in joins]
    replay.reversals = [event[:2] for event in reversals]


def by_tick(replay: Replay) -> dict[int, list[tuple[str, int, str]]]:
    """Each event's kind, seat and cause. A seat that is joined before it is left begins empty."""
    first_left = {seat: tick for tick, seat in reversed(replay.leaves)}
    first_joined = {seat: tick for tick, seat in reversed(replay.joins)}
    empty = [(0, s) for s in sorted(first_joined) if first_joined[s] < first_left.get(s, 1 << 29)]
    logs: list[Sequence[Any]] = [replay.kills, empty + replay.leaves, replay.joins]
    events: dict[int, list[tuple[str, int, str]]] = {}
    for kind, log in zip(KINDS, logs):
        for event in log:
            events.setdefault(event[0], []).append((kind, event[1], str(event[-1])))
    return events


def repeat(game: Game, kind: str, seat: int, cause: str) -> None:
    if kind == "joins":
        game.join(seat)
    elif kind == "leaves":
        game.leave(seat)
    elif game.snakes[seat].alive:
        game.kill(game.snakes[seat], cause)
    else:
        raise ValueError("a snake is killed twice")


def _read_lines(replay: Replay, kind: str, text: str) -> list[tuple[int, int, str]]:
    """In order of time."""
    events: list[tuple[int, int, str]] = []
    for line in text.split("\n") if text else ():
        tick, _, rest = line.partition(" ")
        seat, _, rest = rest.partition(" ")
        what, earliest = "a " + kind[:-1], events[-1][0] if events else 0
        when = read_number(what + "'s step", tick, earliest, replay.steps)
        events.append((when, read_number(what + "'s seat", seat, 0, len(replay.turns) - 1), rest))
    return events
