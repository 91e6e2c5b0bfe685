"""How much the game adds to the time that the runtime alone takes to start."""

import re
from collections.abc import Iterator
from functools import partial
from statistics import median

from .harness.figures import Row, interleaved
from .harness.rig import Rig

ROUNDS = 9
MOST_RATIO = 2

_NOTE_WHEN_READY = """window.readyAt = new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-state"] }))"""
_PHONE_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9_000_000 / 8,
    "uploadThroughput": 9_000_000 / 8,
}
_PHONE_SLOWDOWN = 4


def run(rig: Rig) -> Iterator[Row]:
    rig.site.update(_bare_page(rig.site))
    for where, as_phone in (("", False), (", as a phone", True)):
        load_ms = partial(_load_ms, rig, as_phone=as_phone)
        game, bare = map(median, interleaved(load_ms, ("", "bare.html"), ROUNDS))
        yield Row(
            f"Cold load until it takes input, against the bare runtime{where}",
            f"{game / bare:.2f}x ({game:.0f} ms against {bare:.0f} ms)",
            f"at most {MOST_RATIO}x",
            game / bare <= MOST_RATIO,
        )


def _bare_page(site: dict[str, bytes]) -> dict[str, bytes]:
    """A page that preloads the runtime as the game's page does, starts it, and does no more."""
    preloads = "".join(re.findall(r"<link[^>]*/runtime/[^>]*>", site["index.html"].decode()))
    runtime = next(path for path in site if path.endswith("/micropython.js"))
    page = f'<!doctype html>{preloads}<script type="module" src="bare.js"></script><p id="board">'
    script = f"""const runtime = await import("./{runtime}");
        await runtime.loadMicroPython();
        document.getElementById("board").dataset.state = "ready";"""
    return {"bare.html": page.encode(), "bare.js": script.encode()}


def _load_ms(rig: Rig, path: str, *, as_phone: bool) -> float:
    with rig.tab() as tab:
        if as_phone:
            devtools = tab.page.context.new_cdp_session(tab.page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", _PHONE_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": _PHONE_SLOWDOWN})
        tab.page.add_init_script(_NOTE_WHEN_READY)
        tab.page.goto(tab.address + path, wait_until="commit")
        return tab.page.evaluate("readyAt")
