"""How long the page's frame callback takes in a match of one person and seven hard rivals."""

from collections.abc import Iterator
from itertools import pairwise

from support.matches import plan_match
from support.tab import Tab

from .harness.figures import Row
from .harness.frames import FRAME_MS, dropped_frames, processor_clock
from .harness.rig import Rig

SEEDS = (1, 2, 3)
FRAMES = 900
FEWEST_LIVING = 5

_TIME_CALLBACKS = """{
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    window.onTimed?.(performance.now() - start);
  });
}"""
# The person drives in circles. If they are caught, the rivals hurry, and those frames count too.
_COLLECT = """([count, fewest]) => new Promise((resolve, reject) => {
  const times = [], board = document.getElementById("board").dataset;
  const next = { up: "ArrowRight", right: "ArrowDown", down: "ArrowLeft", left: "ArrowUp" };
  let steered;
  addEventListener("error", (event) => reject(event.error));
  window.onTimed = (ms) => {
    if (board.state === "countdown") return;
    const living = document.querySelectorAll("#roster li:not([data-out], #clock)").length;
    const done = board.state !== "playing" || living < fewest || times.push(ms) === count;
    if (done) resolve([...times]);
    if (steered === board.tick) return;
    steered = board.tick;
    dispatchEvent(new KeyboardEvent("keydown", { code: next[board.direction] }));
  };
})"""


def run(rig: Rig) -> Iterator[Row]:
    where = "one person and seven `hard` rivals on 40x30"
    times = [ms for seed in SEEDS for ms in _frame_times(rig, seed)]
    yield dropped_frames("Frame callbacks", where, times)
    yield dropped_frames("Frames' processor times", where, _processor_times(rig, SEEDS[0]))


def _start(tab: Tab, seed: int) -> None:
    tab.page.add_init_script(_TIME_CALLBACKS)
    plan_match(tab.open(f"?seed={seed}"), ["arrows"] + ["hard"] * 7, width=40, height=30)
    tab.click("#play-match")
    tab.press("Enter")


def _frame_times(rig: Rig, seed: int) -> list[float]:
    with rig.tab() as tab:
        _start(tab, seed)
        tab.page.wait_for_selector("#board[data-state=countdown]")
        return tab.page.evaluate(_COLLECT, [FRAMES, FEWEST_LIVING])


def _processor_times(rig: Rig, seed: int) -> list[float]:
    with rig.tab(real_time=False) as tab:
        _start(tab, seed)
        tab.frame()
        processor_ms = processor_clock(tab.page)
        collect = f"() => void ({_COLLECT})([{FRAMES}, {FEWEST_LIVING}]).then(() => done = true)"
        tab.page.evaluate(collect)
        tab.wind(2000, fps=10)  # most of the countdown
        totals = []
        while not tab.page.evaluate("ms => (frame(ms), window.done)", FRAME_MS):
            totals.append(processor_ms())
        return [after - before for before, after in pairwise(totals)]
