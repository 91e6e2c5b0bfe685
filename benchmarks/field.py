"""How long the page's frames take in an open field of one person and 39 bots."""

from collections.abc import Iterator
from itertools import pairwise

from .harness.figures import Row
from .harness.frames import FRAME_MS, dropped_frames, processor_clock
from .harness.rig import Rig

FRAMES = 600  # in each sample
STARTS = (0, 60)  # seconds into the round: the snakes grow, and their remains pile up

# The person drives round a square, and comes back when caught.
_FRAME = """(ms) => {
  const next = { up: "ArrowRight", right: "ArrowDown", down: "ArrowLeft", left: "ArrowUp" };
  const { tick, direction } = board.dataset;
  if (tick % 8 === 0 && window.steered !== tick) {
    window.steered = tick;
    dispatchEvent(new KeyboardEvent("keydown", { code: next[direction] }));
  }
  frame(ms);
}"""


def run(rig: Rig) -> Iterator[Row]:
    where = "one person and 39 bots on 80x56"
    yield dropped_frames("Frames' processor times", where, frame_times(rig))


def frame_times(rig: Rig) -> list[float]:
    times = []
    with rig.tab(real_time=False) as tab:
        tab.open("?seed=1#match=field").settle()
        processor_ms = processor_clock(tab.page)
        tab.wind(2000, fps=30)  # most of the countdown
        for start in STARTS:
            while tab.tick * 0.135 < start:
                tab.page.evaluate(_FRAME, 135)
            totals = []
            for _ in range(FRAMES + 1):
                tab.page.evaluate(_FRAME, FRAME_MS)
                totals.append(processor_ms())
            times += [after - before for before, after in pairwise(totals)]
    return times
