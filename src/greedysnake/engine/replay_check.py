"""Whether a replay's result counts. Leaderboards, `verify` and import all ask here.

Playing a replay shows only that its moves give its result, and a game that opens at 999 points
plays as well as any. So it must also be the game that it should be, with nothing done to it but
steering.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .game import Game
from .rule_fields import write_rule_fields

if TYPE_CHECKING:
    from .replay import Replay
    from .rules import Rules
    from .start import Start

FAULTS = {
    "mod": "was played with a mod",
    "snakes": "has another number of snakes",
    "rules": "was played by other rules",
    "parameters": "has twists that were tuned",
    "terms": "has teams, lives, respawns or a last step",
    "kills": "has a snake that was killed, seated or removed by hand",
    "points": "opens with points",
    "start": "has a snake that was placed by hand",
    "placed": "has food or pieces that were placed by hand",
    "seed": "has another seed",
    "version": "follows the rules of another version",
}
BY_HAND = ("points", "start", "placed")
# What a player's own records may hold: games with their mods, and from earlier releases.
HARMLESS_AT_HOME = ("mod", "version")


def faults_in(replay: Replay, fair: Game | None = None) -> list[str]:
    """How a replay differs from a fair game, which by default is a new one of its own rules.

    Each is a key of FAULTS, and the plainest comes first.
    """
    start = replay.start
    due = _usual_start(start) if fair is None else fair.start
    found = (
        ("mod", any(twist.mod for twist in start.rules.twist_classes)),
        ("snakes", due and len(start.snakes) != len(due.snakes)),
        ("rules", due and _untuned(start.rules) != _untuned(due.rules)),
        ("parameters", start.rules.parameters != (due.rules.parameters if due else ())),
        ("terms", start.terms != (due.terms if due else None)),
        ("kills", replay.kills or replay.joins or replay.leaves),
        ("points", any(score for _, _, score in start.snakes)),
        ("start", not due or (start.snakes, start.owed) != (due.snakes, due.owed)),
        ("placed", due and _placed(start) != _placed(due)),
        ("seed", due and start.seed != due.seed),
        # Whatever else differs, so that a rule which is added later is never let through.
        ("version", due and write_rule_fields(start) != write_rule_fields(due)),
    )
    return [fault for fault, is_found in found if is_found]


def _usual_start(start: Start) -> Start | None:
    try:
        return Game(_untuned(start.rules), start.seed, players=len(start.snakes)).start
    except ValueError:
        return None  # these rules leave no room for it


def _untuned(rules: Rules) -> Rules:
    return rules.replace(parameters=())


def _placed(start: Start) -> tuple[object, ...]:
    return (start.food, start.growth, write_rule_fields(start).get("pieces"))
