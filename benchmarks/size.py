"""What a first visit downloads."""

from collections.abc import Iterator

from .harness.figures import Row
from .harness.rig import Rig

MOST_KB = 300
_DOWNLOADS = """Object.fromEntries(
  ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [entry.name, entry.encodedBodySize]))"""


def run(rig: Rig) -> Iterator[Row]:
    with rig.tab(real_time=False) as tab:  # whose frames wait to be wound
        tab.page.goto(tab.address, wait_until="networkidle")
        tab.page.wait_for_selector("#board[data-state=ready]")
        sizes = tab.page.evaluate(_DOWNLOADS)
        tab.wait_until_ready().page.wait_for_load_state("networkidle")
        in_all = sum(tab.page.evaluate(_DOWNLOADS).values()) / 1000
    total = sum(sizes.values()) / 1000
    runtime = sum(size for url, size in sizes.items() if "/runtime/" in url) / 1000
    yield Row(
        "First load, gzipped",
        f"{total:.0f} KB, of which the runtime is {runtime:.0f}",
        f"at most {MOST_KB} KB",
        total <= MOST_KB,
    )
    later = f"{in_all - total:.0f} KB, making {in_all:.0f}"
    yield Row("Fetched after the first frame, gzipped", later, "none", met=True)
