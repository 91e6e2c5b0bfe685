"""How soon the Lab answers Run, and a key."""

from collections.abc import Iterator
from statistics import median

from support.lab import Lab

from .harness.figures import Row
from .harness.frames import FRAME_MS
from .harness.rig import Rig

ROUNDS = 9
MOST_RUN_MS = 150
TYPING_MS = 1000  # between two runs
BOT = "class Straight:\n    def move(self, game, snake):\n        return None\n"

_TIME_RUN = """() => new Promise((resolve) => {
  const board = document.getElementById("board"), start = performance.now();
  new MutationObserver(() => board.dataset.tick === "1" && resolve(performance.now() - start))
    .observe(board, { attributeFilter: ["data-tick"] });
  document.getElementById("lab-run").click();
})"""
# The sandbox's answers are overheard, since the picture itself waits for the next frame.
_OVERHEAR = """(() => {
  const Channel = MessageChannel;
  window.MessageChannel = function () {
    const channel = new Channel();
    channel.port1.addEventListener("message", ({ data }) => window.hear?.(data.message));
    return channel;
  };
})()"""
_TIME_KEY = """() => new Promise((resolve) => {
  const start = performance.now();
  window.hear = (text) => text.includes('"tick": 1') && resolve(performance.now() - start);
  dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp" }));
})"""


def run(rig: Rig) -> Iterator[Row]:
    runs, keys = [], []
    with rig.tab() as tab:
        tab.page.add_init_script(_OVERHEAR)
        lab = Lab(tab.open("#lab"))
        for _ in range(ROUNDS):
            lab.write(BOT)
            tab.page.wait_for_timeout(TYPING_MS)
            runs.append(tab.page.evaluate(_TIME_RUN))
            tab.page.wait_for_timeout(TYPING_MS)
            lab.run("")
            tab.page.wait_for_timeout(TYPING_MS)
            keys.append(tab.page.evaluate(_TIME_KEY))
    for measure, times, most in (
        ("From Run to the first step on the board", runs, MOST_RUN_MS),
        ("From a key to the sandbox's answer, with the turn taken", keys, FRAME_MS),
    ):
        figure = f"{median(times):.0f} ms (slowest of {ROUNDS}: {max(times):.0f} ms)"
        yield Row(measure, figure, f"at most {most:.0f} ms", median(times) <= most)
