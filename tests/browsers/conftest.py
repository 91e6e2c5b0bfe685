"""Real WebKit and Firefox. Each starts once, and forgets what it stored after every test."""

import pytest

from greedysnake.server.hosting import create_host_app
from server.guests import running
from support import webdriver
from support.window import Window


@pytest.fixture(scope="session")
def host_address():
    with running(create_host_app()) as (_, address):
        yield address


@pytest.fixture(scope="session")
def drivers(tmp_path_factory):
    with (
        webdriver.webkit(tmp_path_factory.mktemp("webkit")) as webkit,
        webdriver.firefox(tmp_path_factory.mktemp("firefox")) as firefox,
    ):
        yield {"webkit": webkit, "firefox": firefox}


@pytest.fixture
def windows(drivers, host_address):
    """One window of each browser, by name."""
    windows = {name: Window(send, host_address) for name, send in drivers.items()}
    yield windows
    for window in windows.values():
        window.forget()


@pytest.fixture(params=["webkit", "firefox"])
def window(request, windows):
    return windows[request.param]
