"""An export under a sub-path of a plain static server: offline, upgraded, and on plain HTTP."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from greedysnake import Replay
from greedysnake.site.build import build_site
from greedysnake.site.export import export_site
from support.offline import UNTIL_CONTROLLED, UPDATE, release

UNTIL_ONE_CACHE = """async () => {
  for (let tries = 0; tries < 3000 && (await caches.keys()).length > 1; tries++) {
    await new Promise((later) => setTimeout(later, 10));
  }
  return caches.keys();
}"""
NEXT_RELEASE = "0123456789ab"


class Files(SimpleHTTPRequestHandler):
    def send_head(self):
        del self.headers["If-Modified-Since"]  # releases here are less than a second apart
        return super().send_head()

    def log_message(self, *_details):
        pass


@pytest.fixture(scope="module")
def site():
    return build_site()


@pytest.fixture
def host(site, tmp_path):
    export_site(site, tmp_path / "games/snake")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/games/snake/"
        server.shutdown()


def test_it_plays_offline_and_takes_only_whole_releases(play, host, site, tmp_path):
    folder = tmp_path / "games/snake"
    tab = play(address=host, service_workers="allow")
    tab.page.evaluate(UNTIL_CONTROLLED)
    first = release(tab)
    devtools = tab.page.context.new_cdp_session(tab.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    newer = {
        path.replace(first, NEXT_RELEASE): content.replace(first.encode(), NEXT_RELEASE.encode())
        for path, content in site.items()
    }
    for half in (
        {path: content for path, content in newer.items() if not path.endswith(".wasm")},
        newer | {"index.html": site["index.html"]},
        newer | {"manifest.webmanifest": site["manifest.webmanifest"]},
    ):
        export_site(half, folder)
        tab.page.evaluate(UPDATE)
        assert NEXT_RELEASE not in str(tab.page.evaluate("caches.keys()"))
    tab.page.context.set_offline(True)
    tab.open("?seed=1").eat()
    assert (release(tab), tab.score) == (first, 1)

    tab.page.context.set_offline(False)
    export_site(newer, folder)
    tab.page.evaluate(UPDATE)
    tab.steps()
    assert (release(tab), tab.state) == (first, "playing")
    tab.page.context.set_offline(True)
    tab.reload()
    assert (release(tab), tab.state, tab.score) == (NEXT_RELEASE, "paused", 1)
    assert tab.page.evaluate(UNTIL_ONE_CACHE) == [f"greedysnake {host} {NEXT_RELEASE}"]


def test_the_game_and_sharing_work_on_plain_http(new_tab, host):
    insecure = "http://snake.test/"
    tab = new_tab(address=insecure, service_workers="allow")

    def from_loopback(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(insecure, host)))

    tab.page.route(insecure + "**", from_loopback)
    tab.open("?seed=1").press("Enter")
    assert not tab.page.evaluate("isSecureContext")
    tab.steps(30)
    tab.click("#share")
    link = tab.page.input_value("#share-text")
    assert link.startswith(insecure + "#race=")
    assert Replay.parse(link).steps == tab.tick
