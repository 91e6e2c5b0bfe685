"""A link's preview names its picture by a whole address."""

import re

import pytest
from starlette.testclient import TestClient

from greedysnake.server.hosting import create_host_app
from greedysnake.site.build import PACKAGE
from greedysnake.site.link_preview import PREVIEW, at_address

PAGE = (PACKAGE / "web/static/index.html").read_bytes().replace(b"{{assets}}", b"assets/1")


def pictures(page):
    return re.findall(r'"(?:og|twitter):image" content="([^"]*)"', page.decode())


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_an_address_is_that_of_a_folder_and_stays_text(ending):
    page = at_address(PAGE, 'https://example.org/a"\\1' + ending)
    assert pictures(page) == [f"https://example.org/a&quot;\\1/assets/1/{PREVIEW}"] * 2


@pytest.mark.parametrize("address", ["", "example.org", "ftp://a/", "https://a/?b", "https:///"])
def test_anything_else_is_refused(address):
    with pytest.raises(ValueError, match="not a site's address"):
        at_address(PAGE, address)


@pytest.mark.parametrize(
    ("host", "site"), [("snake.example:8000", "http://snake.example:8000/"), ('a"><b', "")]
)
def test_a_host_takes_its_address_from_the_request(host, site):
    client = TestClient(create_host_app(site={"index.html": PAGE}))
    page = client.get("/", headers={"Host": host}).content
    assert pictures(page) == [f"{site}assets/1/{PREVIEW}"] * 2
