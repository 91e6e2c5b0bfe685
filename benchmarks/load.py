"""How soon the page shows its board and takes steps, against the least that a page could do."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from statistics import median
from typing import Any

from playwright.sync_api import Page

from .harness.figures import Row, interleaved
from .harness.rig import Rig

ROUNDS = 9
MOST_TO_PAINT = 1.2
MOST_TO_STEP = 1.5

# When `data-state` is first set, and when the board or the picture is first on screen.
_NOTE_TIMES = """
const marked = (name) => new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: [name] }));
window.readyAt = marked("data-state");
const drawn = location.pathname === "/" ? marked("data-opening") : 0;
window.paintedAt = new Promise((resolve) => new PerformanceObserver(async (list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) resolve(await drawn <= paint.startTime ? paint.startTime : readyAt);
}).observe({ type: "paint" }));"""
_PHONE_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9_000_000 / 8,
    "uploadThroughput": 9_000_000 / 8,
}
_PHONE_SLOWDOWN = 4
_TIMES = {
    "": "Promise.all([paintedAt, readyAt])",
    "picture.html": "paintedAt",
    "bare.html": "readyAt",
}


def run(rig: Rig) -> Iterator[Row]:
    rig.site.update(_bare_page(rig.site) | _picture_page(rig))
    for as_phone, again in product((False, True), repeat=2):
        visit = {"as_phone": as_phone, "again": again}
        how = ("a repeat visit" if again else "cold") + (", as a phone" if as_phone else "")
        game, picture, bare = interleaved(partial(_times, rig, **visit), list(_TIMES), ROUNDS)
        painted, ready = zip(*game, strict=True)
        yield _ratio(f"Board painted, against one picture: {how}", painted, picture, MOST_TO_PAINT)
        yield _ratio(f"Takes steps, against the bare runtime: {how}", ready, bare, MOST_TO_STEP)
        starts = _early_key_starts(rig, **visit)
        yield Row(
            f"A key before Python is up: {how}", "starts" if starts else "is lost", "starts", starts
        )


def _ratio(measure: str, ours: tuple[float, ...], least: list[float], most: float) -> Row:
    ratio = median(ours) / median(least)
    figure = f"{ratio:.2f}x ({median(ours):.0f} ms against {median(least):.0f} ms)"
    return Row(measure, figure, f"at most {most}x", ratio <= most)


def _bare_page(site: dict[str, bytes]) -> dict[str, bytes]:
    """A page that preloads the runtime as the game's page does, starts it, and does no more."""
    preloads = "".join(re.findall(r"<link[^>]*/runtime/[^>]*>", site["index.html"].decode()))
    runtime = next(path for path in site if path.endswith("/micropython.js"))
    page = f'<!doctype html>{preloads}<script type="module" src="bare.js"></script><p id="board">'
    script = f"""const runtime = await import("./{runtime}");
        await runtime.loadMicroPython();
        document.getElementById("board").dataset.state = "ready";"""
    return {"bare.html": page.encode(), "bare.js": script.encode()}


def _picture_page(rig: Rig) -> dict[str, bytes]:
    """A page that has a picture of the board, and nothing else."""
    with rig.tab() as tab:
        picture = tab.open().page.locator("#board").screenshot()
    return {"picture.html": b'<!doctype html><img src="picture.png">', "picture.png": picture}


@contextmanager
def _visit(rig: Rig, path: str, *, as_phone: bool, again: bool) -> Iterator[Page]:
    """A new tab. `again`, another has had the page before, and so its files are in the cache."""
    with rig.tab() as tab:
        page = tab.page
        page.context.add_init_script(_NOTE_TIMES)
        if again:
            # With a query, so that each page itself is asked for anew, as the game's always is.
            page.goto(f"{tab.address}{path}?preset=classic")
            page.evaluate(_TIMES[path])
            if not path:
                tab.wait_until_ready()
            page.close()
            page = page.context.new_page()
        if as_phone:
            devtools = page.context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", _PHONE_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": _PHONE_SLOWDOWN})
        yield page


def _times(rig: Rig, path: str, **visit: bool) -> Any:
    with _visit(rig, path, **visit) as page:
        page.goto(rig.address + path, wait_until="commit")
        return page.evaluate(_TIMES[path])


def _early_key_starts(rig: Rig, **visit: bool) -> bool:
    """The game's code is held back until the key has been pressed."""
    with _visit(rig, "", **visit) as page:
        held = []
        page.route("**/core.pack", lambda route, _request: held.append(route))
        with page.expect_request("**/core.pack"):
            page.goto(rig.address, wait_until="domcontentloaded")
        page.keyboard.press("ArrowUp")
        held[0].continue_()
        page.evaluate("readyAt.then(() => new Promise(requestAnimationFrame))")
        return page.get_attribute("#board", "data-state") == "playing"
