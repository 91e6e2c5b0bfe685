"""Whether memory stays flat through a long sitting, on both sides of the bridge to JavaScript."""

from collections.abc import Iterator
from typing import NamedTuple

from support.tab import Tab

from .harness.figures import Row
from .harness.rig import Rig

RESTARTS = 200
FRAMES_A_GAME = 150
WARM_UP_RESTARTS = 20


class Gauge(NamedTuple):
    name: str
    unit: str
    slack: int


# Each slack is less than the smallest object, kept once a frame, would add.
GAUGES = (
    Gauge("MicroPython live heap", "bytes", 2048),
    Gauge("WebAssembly memory", "bytes", 0),
    Gauge("JavaScript heap", "bytes", 100_000),
    Gauge("JavaScript objects held by Python", "proxies", 0),
    Gauge("Python objects held by JavaScript", "proxies", 0),
)

# The runtime keeps its memory private, so it is caught on the way in.
_CATCH_WASM_MEMORY = """{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...details) => {
    const made = await instantiate(...details);
    const exported = Object.values(made.instance.exports);
    window.wasmMemory = exported.find((value) => value instanceof WebAssembly.Memory);
    return made;
  };
}"""


def run(rig: Rig) -> Iterator[Row]:
    with rig.tab(real_time=False) as tab:
        tab.page.add_init_script(_CATCH_WASM_MEMORY)
        tab.open("?preset=classic&seed=1&apples=20")
        _play(tab, WARM_UP_RESTARTS)
        before = _read_gauges(tab)
        _play(tab, RESTARTS)
        after = _read_gauges(tab)
    for gauge, first, last in zip(GAUGES, before, after, strict=True):
        yield Row(
            f"{gauge.name} after {RESTARTS * FRAMES_A_GAME:,} frames and {RESTARTS} restarts",
            f"{last - first:+,} {gauge.unit} on {first:,}",
            f"flat (at most {gauge.slack:+,})" if gauge.slack else "flat",
            last - first <= gauge.slack,
        )


def _play(tab: Tab, games: int) -> None:
    """The same game each time, with a turn and a crash, so that readings compare like with like."""
    for _ in range(games):
        for keys in (("Escape", "Enter"), ("down",)):
            tab.press(*keys)
            tab.wind(FRAMES_A_GAME / 2 * 1000 / 60)
    if tab.state != "over":
        raise RuntimeError(f"the game should have ended, but it is {tab.state}")


def _read_gauges(tab: Tab) -> tuple[int, ...]:
    devtools = tab.page.context.new_cdp_session(tab.page)
    # Each side lets go of a proxy only after the other has collected it.
    for _ in range(3):
        tab.python("import gc; gc.collect()")
        devtools.send("HeapProfiler.collectGarbage")
    javascript_heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return (
        tab.python("result = gc.mem_alloc()"),
        tab.page.evaluate("wasmMemory.buffer.byteLength"),
        int(javascript_heap),
        tab.page.evaluate("proxy_js_ref.filter((held) => held !== undefined).length"),
        tab.page.evaluate("proxy_js_map.size"),
    )
