"""Whether steps come at the pace that was asked for, by the real clock."""

from collections.abc import Iterator

from .harness.figures import Row
from .harness.rig import Rig

STEPS = 100
NOMINAL_MS = 135  # not a whole number of frames, so lateness that is dropped shows
MOST_ERROR = 0.002

_TIME_STEPS = """(steps) => new Promise((resolve, reject) => {
  const times = [];
  setTimeout(() => reject(new Error("the snake stopped")), 1000 * steps);
  new MutationObserver(() => {
    if (times.push(performance.now()) > steps) resolve(times[steps] - times[0]);
  }).observe(document.getElementById("board"), { attributeFilter: ["data-tick"] });
})"""


def run(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        tab.open(f"?preset=classic&wrap=on&apples=0&speed={NOMINAL_MS}").press("Enter")
        mean = tab.page.evaluate(_TIME_STEPS, STEPS) / STEPS
    error = mean / NOMINAL_MS - 1
    yield Row(
        f"Mean step interval against the nominal one, {STEPS} steps",
        f"{error:+.2%} ({mean:.2f} ms against {NOMINAL_MS} ms)",
        f"within {MOST_ERROR:.1%}",
        abs(error) <= MOST_ERROR,
    )
