"""Starts the headless Chromium that tests and benchmarks drive."""

import os
import shutil

from playwright.sync_api import Browser, BrowserType, Playwright

# Left alone, Chromium calls home at every start.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def launch(playwright: Playwright) -> Browser:
    return launch_with(playwright.chromium)


def launch_with(chromium: BrowserType, *flags: str) -> Browser:
    """The browser that $CHROMIUM names, else the one on PATH, else Playwright's own.

    The full browser starts pages of its own for each profile, which triples the cost of a tab.
    """
    executable = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")
    return chromium.launch(executable_path=executable, headless=True, args=[*FLAGS, *flags])
