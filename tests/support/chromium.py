"""Starts the headless Chromium that tests and benchmarks drive."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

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
    """The browser that $CHROMIUM names, else the one on PATH, else Playwright's own."""
    executable = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=executable, headless=True, args=FLAGS)
