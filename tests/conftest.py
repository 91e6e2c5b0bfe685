"""Fixtures for every test that drives the page in Chromium, or needs a database."""

import os
import tempfile

import pytest
from playwright.sync_api import sync_playwright

from greedysnake.server.app import create_app
from greedysnake.server.database import IN_MEMORY, Database
from greedysnake.site.build import build_site
from support.chromium import launch
from support.postgres import postgres
from support.serving import serving
from support.tab import Tab

os.environ["GREEDYSNAKE_DATABASE"] = IN_MEMORY  # so that no command opens the real data folder
REPLAYS = tempfile.TemporaryDirectory()  # nor fills the real cache
os.environ["GREEDYSNAKE_REPLAYS"] = REPLAYS.name


@pytest.fixture(scope="session")
def postgresql():
    with postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'server.sqlite'}"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def database(database_url):
    with Database(database_url) as database:
        yield database


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def address():
    with serving(create_app(build_site())) as address:
        yield address


@pytest.fixture
def new_tab(browser, address):
    """Makes tabs that have not loaded yet, each in its own browser profile or `beside` one."""
    tabs = []

    def new_tab(*, real_time=False, beside=None, address=address, **device):
        device.setdefault("viewport", {"width": 1000, "height": 700})
        device.setdefault("service_workers", "block")
        context = beside.page.context if beside else browser.new_context(**device)
        context.set_default_timeout(int(os.environ.get("PAGE_TIMEOUT_MS", "30000")))
        tabs.append(Tab(context.new_page(), address, real_time=real_time))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def play(new_tab):
    """Opens the page with a query, and returns its tab once the game takes input."""
    return lambda query="", **options: new_tab(**options).open(query)
