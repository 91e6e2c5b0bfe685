"""How long the page's frames take in an open field of one person and 39 bots."""

from collections.abc import Iterator
from itertools import pairwise

from .harness.figures import Row, percentile
from .harness.rig import Rig

FRAME_MS = 1000 / 60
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
    times = frame_times(rig)
    dropped = sum(ms > FRAME_MS for ms in times)
    yield Row(
        f"Frames' processor times over {FRAME_MS:.1f} ms, one person and 39 bots on 80x56",
        f"{dropped} of {len(times):,} (median {percentile(times, 50):.1f} ms, "
        f"p99 {percentile(times, 99):.1f} ms, longest {max(times):.1f} ms)",
        "none",
        not dropped,
    )


def frame_times(rig: Rig) -> list[float]:
    """The page's own share of the processor, which other programs on the machine do not add to."""
    times = []
    with rig.tab(real_time=False) as tab:
        tab.open("?seed=1#match=field").settle()
        devtools = tab.page.context.new_cdp_session(tab.page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        tab.wind(2000, fps=30)  # most of the countdown
        for start in STARTS:
            while tab.tick * 0.135 < start:
                tab.page.evaluate(_FRAME, 135)
            totals = []
            for _ in range(FRAMES + 1):
                tab.page.evaluate(_FRAME, FRAME_MS)
                metrics = devtools.send("Performance.getMetrics")["metrics"]
                totals += [1000 * m["value"] for m in metrics if m["name"] == "TaskDuration"]
            times += [after - before for before, after in pairwise(totals)]
    return times
