"""How long the page's own frame callback takes while a long snake moves."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from .harness.figures import Row, interleaved, percentile
from .harness.inside import play_long_snake
from .harness.rig import Rig

PRESETS = ("classic", "numbers")
LENGTH = 500
BOARD = "width=26&height=26"
FRAMES = 1200  # so that the 99th percentile rests on a dozen frames, not three
ROUNDS = 3
MOST_MS = 4

_TIME_CALLBACKS = """{
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    window.onTimed?.(performance.now() - start);
  });
}"""
_COLLECT = """(count) => new Promise((resolve, reject) => {
  const times = [];
  addEventListener("error", (event) => reject(event.error));
  window.onTimed = (ms) => times.push(ms) === count && resolve([...times]);
})"""


def run(rig: Rig) -> Iterator[Row]:
    samples = interleaved(partial(_frame_times, rig), PRESETS, ROUNDS)
    for preset, rounds in zip(PRESETS, samples, strict=True):
        p50, p99 = (median(percentile(times, rank) for times in rounds) for rank in (50, 99))
        yield Row(
            f"Python time per frame, {LENGTH}-cell snake, `{preset}`",
            f"p99 {p99:.1f} ms (median {p50:.1f} ms)",
            f"p99 at most {MOST_MS} ms",
            p99 <= MOST_MS,
        )


def _frame_times(rig: Rig, preset: str) -> list[float]:
    with rig.tab() as tab:
        tab.page.add_init_script(_TIME_CALLBACKS)
        play_long_snake(tab.open(f"?preset={preset}&{BOARD}"), LENGTH)
        times = tab.page.evaluate(_COLLECT, FRAMES)
        if tab.state != "playing" or tab.tick < FRAMES / 20:
            raise RuntimeError(f"the snake did not keep moving: {tab.state} at step {tab.tick}")
        return times
