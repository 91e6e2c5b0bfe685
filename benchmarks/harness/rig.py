"""The server and the browser, each started when a benchmark first needs it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from greedysnake.server.app import create_app
from greedysnake.site.build import build_site
from support.chromium import launch
from support.serving import serving
from support.tab import Tab

from .release import installed_release, serving_release


class Rig(ExitStack):
    @cached_property
    def site(self) -> dict[str, bytes]:
        """The files that are served. A benchmark may add pages of its own."""
        return build_site()

    @cached_property
    def address(self) -> str:
        return self.enter_context(serving(create_app(self.site)))

    @cached_property
    def release(self) -> Path:
        """A Python in which `import greedysnake` finds the release, if it is run with `-I`."""
        return self.enter_context(installed_release())

    @cached_property
    def release_address(self) -> str:
        return self.enter_context(serving_release(self.release))

    @cached_property
    def browser(self) -> Browser:
        return launch(self.enter_context(sync_playwright()))

    @contextmanager
    def tab(self, *, real_time: bool = True) -> Iterator[Tab]:
        """A tab that has not loaded yet, in a new profile and so with a cold cache."""
        with self.browser.new_context(
            viewport={"width": 1000, "height": 700}, service_workers="block"
        ) as context:
            tab = Tab(context.new_page(), self.address, real_time=real_time)
            yield tab
            if tab.errors:
                raise RuntimeError(f"the page failed: {tab.errors}")
