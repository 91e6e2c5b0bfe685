"""Timing the page's frames."""

from collections.abc import Callable

from playwright.sync_api import Page

from .figures import Row, percentile

FRAME_MS = 1000 / 60


def processor_clock(page: Page) -> Callable[[], float]:
    """Reads the page's own milliseconds on the processor, which other programs do not add to."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def read() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000 * m["value"] for m in metrics if m["name"] == "TaskDuration")

    return read


def dropped_frames(what: str, where: str, times: list[float]) -> Row:
    dropped = sum(ms > FRAME_MS for ms in times)
    return Row(
        f"{what} over {FRAME_MS:.1f} ms, {where}",
        f"{dropped} of {len(times):,} (median {percentile(times, 50):.1f} ms, "
        f"p99 {percentile(times, 99):.1f} ms, longest {max(times):.1f} ms)",
        "none",
        not dropped,
    )
