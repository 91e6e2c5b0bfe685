"""An export on real nginx, set up as various web hosts are."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from greedysnake.site.build import build_site
from greedysnake.site.export import export_site
from support.nginx import nginx
from support.offline import UNTIL_CONTROLLED, UPDATE, release

OLD_WORKER = Path(__file__).parents[1] / "stored/sw-0.1.0.js"
OLD_RELEASE = "0123456789ab"

# Those of the site's types that every nginx has. Before 1.21 it had none for .wasm either.
STOCK_TYPES = """default_type application/octet-stream; types {
    text/html html; text/css css; application/javascript js; application/json json;
    image/png png; image/svg+xml svg; text/plain txt;
}"""
HOSTS = {
    "stock": "",
    "redirects to index.html": "location = /snake/ { return 301 /snake/index.html; }",
    "redirects from index.html": r"if ($request_uri ~ index\.html$) { return 308 /snake/; }",
    "no directory index": "index none;",
    "lists directories": "index none; autoindex on;",
}


@pytest.fixture(scope="module")
def site():
    return build_site()


@contextmanager
def hosted(folder, rules):
    def configure(port):
        # Releases here are less than a second apart, so dates and tags cannot tell them apart.
        return f"""{STOCK_TYPES} etag off; if_modified_since off;
            server {{ listen 127.0.0.1:{port}; root "{folder}"; {rules} }}"""

    with nginx(folder, configure) as port:
        yield f"http://127.0.0.1:{port}/snake/"


@pytest.mark.parametrize("host", HOSTS)
def test_the_second_visit_works_even_with_the_server_gone(play, site, tmp_path, host):
    export_site(site, tmp_path / "snake")
    with hosted(tmp_path, HOSTS[host]) as address:
        tab = play("index.html", address=address, service_workers="allow")
        tab.page.evaluate(UNTIL_CONTROLLED)
        tab.open("?preset=grid")
    for link in ("?preset=neon", "index.html?preset=neon"):
        assert tab.open(link).head == (2, 0)
    tab.open("#match").page.wait_for_selector("#match[open]")


@pytest.mark.parametrize("host", ["stock", "redirects to index.html"])
def test_a_browser_with_the_first_releases_worker_upgrades(play, site, tmp_path, host):
    new = next(path for path in site if path.startswith("assets/")).split("/")[1]
    old = {
        path.replace(new, OLD_RELEASE): content.replace(new.encode(), OLD_RELEASE.encode())
        for path, content in site.items()
    }
    old["sw.js"] = (
        OLD_WORKER.read_text()
        .replace("{{files}}", json.dumps(sorted(old.keys() - {"sw.js"})))
        .replace("{{assets}}", f"assets/{OLD_RELEASE}")
        .replace("{{release}}", OLD_RELEASE)
        .encode()
    )
    export_site(old, tmp_path / "snake")
    with hosted(tmp_path, HOSTS[host]) as address:
        tab = play(address=address, service_workers="allow")
        tab.page.evaluate(UNTIL_CONTROLLED)
        export_site(site, tmp_path / "snake")

        tab.page.evaluate(UPDATE)
        assert release(tab.reload()) == new
