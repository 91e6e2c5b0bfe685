"""What a first visit downloads."""

from collections.abc import Iterator

from .harness.figures import Row
from .harness.rig import Rig

MOST_KB = 340
_DOWNLOADS = """Object.fromEntries(
  ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [entry.name, entry.encodedBodySize]))"""


def run(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        tab.open().page.wait_for_load_state("networkidle")
        sizes = tab.page.evaluate(_DOWNLOADS)
    total = sum(sizes.values()) / 1000
    runtime = sum(size for url, size in sizes.items() if "/runtime/" in url) / 1000
    yield Row(
        "First load, gzipped",
        f"{total:.0f} KB, of which the runtime is {runtime:.0f}",
        f"at most {MOST_KB} KB",
        total <= MOST_KB,
    )
