"""How long the page works for each frame in an online open field of 40."""

import json
from bisect import bisect
from collections.abc import Iterator

from greedysnake.server.hosting import create_host_app
from support.rooms import create_room
from support.serving import serving

from .harness.figures import Row, percentile
from .harness.rig import Rig

FRAME_MS = 1000 / 60
WARM_STEPS = 40
STEPS = 300

_DRIVE_IN_CIRCLES = """() => {
  const board = document.getElementById("board");
  const next = { up: "ArrowRight", right: "ArrowDown", down: "ArrowLeft", left: "ArrowUp" };
  let steered = 0;
  new MutationObserver(() => {
    if (board.dataset.tick < steered + 4) return;
    steered = Number(board.dataset.tick);
    dispatchEvent(new KeyboardEvent("keydown", { code: next[board.dataset.direction] }));
  }).observe(board, { attributeFilter: ["data-tick"] });
}"""
_UNTIL_STEP = """(tick) => new Promise((resolve) => {
  new MutationObserver(() => board.dataset.tick >= tick && resolve())
    .observe(board, { attributeFilter: ["data-tick"] });
})"""


def run(rig: Rig) -> Iterator[Row]:
    with serving(create_host_app()) as address:
        for who in ("a player", "the projector"):
            times = frame_times(trace_field(rig, address, is_projector=who == "the projector"))
            dropped = sum(ms > FRAME_MS for ms in times)
            yield Row(
                f"Frames over {FRAME_MS:.1f} ms of processor time for {who} in an online field "
                "of 40, with the messages that came before each",
                f"{dropped} of {len(times):,} (median {percentile(times, 50):.1f} ms, "
                f"p99 {percentile(times, 99):.1f} ms, longest {max(times):.1f} ms)",
                "none",
                not dropped,
            )


def trace_field(rig: Rig, address: str, *, is_projector: bool) -> bytes:
    with rig.tab() as tab:
        tab.address = address
        room = create_room(tab, "Ann", mode="field")
        tab.click("#room-start")
        tab.page.wait_for_selector("#board[data-state=playing]")
        if is_projector:  # the room plays on while her seat waits
            tab.open(room.replace("=", "=projector:"))
        else:
            tab.page.evaluate(_DRIVE_IN_CIRCLES)
        tab.page.evaluate(_UNTIL_STEP, WARM_STEPS)
        rig.browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
        tab.page.evaluate(_UNTIL_STEP, WARM_STEPS + STEPS // (2 if is_projector else 1))
        return rig.browser.stop_tracing()


def frame_times(trace: bytes) -> list[float]:
    """Every script since the frame before: a step's message is read between frames."""
    events = json.loads(trace)["traceEvents"]
    frames = [event for event in events if event["name"] == "FireAnimationFrame" and "dur" in event]
    ends = sorted(frame["ts"] + frame["dur"] for frame in frames)
    times, counted_until = [0.0] * (len(ends) + 1), 0
    calls = [event for event in events if event["name"] == "FunctionCall" and "tdur" in event]
    for call in sorted(calls, key=lambda call: call["ts"]):
        if call["ts"] >= counted_until:  # or it is inside another
            counted_until = call["ts"] + call["dur"]
            times[bisect(ends, call["ts"])] += call["tdur"] / 1000
    return times[:-1]
