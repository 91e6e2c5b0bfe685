"""How long the page's own frame callback takes while a long snake moves, against the release."""

import json
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from greedysnake.engine.presets import PRESET_NAMES

from .harness.figures import Row, interleaved, percentile
from .harness.inside import play_long_snake
from .harness.release import COMMIT
from .harness.rig import Rig

SIDES = {500: 26, 5000: 82}  # by length: a board that the snake covers three quarters of
FRAMES = 1200  # so that the 99th percentile rests on a dozen frames, not three
ROUNDS = 3

# Each frame is a task of its own, so the browser paints between them. Only the waiting is left out.
_WIND = """(count) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = function timedFrame() {
    count-- > 1 ? port2.postMessage(0) : resolve();
    frame(1000 / 60);
  };
  port2.postMessage(0);
})"""


class Case(NamedTuple):
    address: str
    preset: str
    length: int


def run(rig: Rig) -> Iterator[Row]:
    for preset in PRESET_NAMES:
        cases = [Case(rig.release_address, preset, 500)]
        cases += [Case(rig.address, preset, length) for length in SIDES]
        released, *samples = interleaved(partial(frame_times, rig), cases, ROUNDS)
        before = _typical(released, 99)
        for length, share, rounds in zip(SIDES, (0.5, 1), samples, strict=True):
            p99 = _typical(rounds, 99)
            yield Row(
                f"Python time per frame, {length:,}-cell snake, `{preset}`",
                f"p99 {p99:.2f} ms (median {_typical(rounds, 50):.2f} ms), {p99 / before:.2f}x",
                f"at most {share}x {COMMIT}'s p99 at 500 cells, {before:.2f} ms",
                p99 <= share * before,
            )


def _typical(rounds: list[list[float]], rank: int) -> float:
    return median(percentile(times, rank) for times in rounds)


def frame_times(rig: Rig, case: Case) -> list[float]:
    """With sound and every effect on, as they are for a newcomer."""
    side = SIDES[case.length]
    with rig.tab(real_time=False) as tab:
        tab.address = case.address
        tab.open(f"?preset={case.preset}&width={side}&height={side}")
        tab.page.wait_for_load_state("networkidle")  # the effects come after the first frame
        play_long_snake(tab, case.length)
        rig.browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
        tab.page.evaluate(_WIND, FRAMES)
        times = processor_times(rig.browser.stop_tracing(), "timedFrame")
        if len(times) != FRAMES or tab.state != "playing" or tab.tick < FRAMES / 40:
            raise RuntimeError(f"the snake did not keep moving: {tab.state} at step {tab.tick}")
        return times


def processor_times(trace: bytes, function: str) -> list[float]:
    """The milliseconds of each call, which other programs on the machine do not add to."""
    calls = [event for event in json.loads(trace)["traceEvents"] if event["name"] == "FunctionCall"]
    return [c["tdur"] / 1000 for c in calls if c["args"]["data"].get("functionName") == function]
