"""The longest that one call to a room can hold the others up, given the worst that it accepts."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from greedysnake import TWISTS, Level
from greedysnake.engine.rules import LONGEST_SIDE as SIDE
from greedysnake.play.online.protocol import MOST_MEMBERS
from greedysnake.server.rooms.level_limit import MOST_APPLES_WITH_MANY_TWISTS, MOST_PLACED_APPLES
from greedysnake.server.rooms.messages import parse_message
from greedysnake.server.rooms.room import Room

from .harness.figures import Row
from .harness.rig import Rig

MOST_MS = 50
STEPS = 130  # past the first ring of closing walls
ROUNDS = 2
# The pairs that do most for each apple.
PAIRS = ({"keys", "shields"}, {"drift", "shields"}, {"closing", "portals"})


def run(_rig: Rig) -> Iterator[Row]:
    crowded = _levels(MOST_PLACED_APPLES)
    for name, level in _levels(MOST_APPLES_WITH_MANY_TWISTS).items():
        # In the dark a bot needs a board of its own, and in the light it weighs every apple.
        each = [_usual_calls(level, set(TWISTS) - without) for without in (set(), {"dark"})]
        each += [_usual_calls(crowded[name], pair) for pair in PAIRS]
        yield _row(name, each)
    twists = [set(TWISTS), set(TWISTS) - {"dark"}, set()]
    yield _row("An open field of 40", [_usual_calls("", each, "field") for each in twists])


def _row(name: str, each: list[dict[str, float]]) -> Row:
    longest = {call: max(times[call] for times in each) for call in each[0]}
    figure = ", ".join(f"{call} {ms:.0f} ms" for call, ms in longest.items())
    return Row(name, figure, f"at most {MOST_MS} ms", max(longest.values()) <= MOST_MS)


def _usual_calls(level: str, twists: set[str], mode: str = "match") -> dict[str, float]:
    """The least of a few rounds, which leaves out the machine's own pauses."""
    rounds = [_longest_calls(level, twists, mode) for _ in range(ROUNDS)]
    return {call: min(times[call] for times in rounds) for call in rounds[0]}


def _levels(most_apples: int) -> dict[str, str]:
    def level(rows: list[str], filler: str) -> str:
        return Level(rows + [filler * SIDE] * (SIDE - len(rows))).link_text()

    row = ("*" * min(SIDE, most_apples)).ljust(SIDE, ".")
    floor, apples = ["." * SIDE], [row] * max(1, most_apples // SIDE)
    one_start, all_starts = ["..>".ljust(SIDE, ".")], ["....>".rjust(SIDE // 8, ".") * 8]
    divider = [".".ljust(SIDE, "#")]  # its only gap is on the first ring
    return {
        "An open board": "",
        "Many apples": level(one_start + floor * 8 + apples, "."),
        "Many apples and walls": level(one_start + floor * 8 + apples, "#"),
        "Hardly room to start": level(one_start, "#"),
        "Snakes in two rooms": level(one_start + floor * 99 + divider + apples, "."),
        "A ring seals most of the floor": level(floor * 9 + all_starts + apples + divider, "."),
    }


def _longest_calls(level: str, twists: set[str], mode: str) -> dict[str, float]:
    """Bots fill the seats, and everyone else watches."""
    room, longest = Room(lambda: 1), defaultdict[str, float](float)
    heard: list[str] = []
    link: Any = SimpleNamespace(send=heard.append)

    def timed(name: str, call: Callable[..., Any], *arguments: object) -> Any:
        started = time.process_time()
        result = call(*arguments)
        longest[name] = max(longest[name], 1000 * (time.process_time() - started))
        if any('"refused"' in text[:30] for text in heard):
            raise RuntimeError(f"the room refused: {heard}")
        heard.clear()
        return result

    def message(kind: str, **fields: object) -> Any:
        return parse_message(json.dumps({"type": kind, **fields}))

    hello = message("hello", version=1, name="someone")
    host, *_ = [room.join(hello, link) for _ in range(MOST_MEMBERS - 1)]
    settings = f"width={SIDE}&height={SIDE}&apples=99&twists={','.join(twists)}"
    choices = {"settings": settings, "level": level, "rounds": 1, "seats": 8, "strength": "hard"}
    timed("configure", room.receive, host, message("configure", mode=mode, **choices), 0)
    timed("start", room.receive, host, message("start"), 0)
    while room.round and room.is_playing and room.round.game.tick < STEPS:
        timed("step", room.advance, room.next_deadline)
    timed("join", room.join, hello, link)
    timed("stop", room.receive, host, message("stop"), 0)
    return longest
