"""The Lab's guards, in Chromium, WebKit and Firefox. Every address is the test's own server."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from greedysnake.site.build import build_site
from greedysnake.site.export import export_site
from support.lab import CIRCLER, Lab

# A JavaScript exception cannot be caught in Python, so each try is made by a promise.
REACH_OUT = """
import js, jsffi

ADDRESS, outcomes, tries = "{address}probe", {{}}, []

def call(function, owner, *arguments):
    applied = js.Reflect.apply.bind(None, function, owner, jsffi.to_js(list(arguments)))
    return js.Promise.resolve().then(applied)

def make(kind, address, event):
    def opened(it):
        on = it.addEventListener.bind(it)
        return js.Promise.new(lambda ok, no: [on(event, ok), on("error", no)])
    return call(js.Reflect.construct, None, kind, jsffi.to_js([address])).then(opened)

def note(name, promise):
    tries.append(name)
    settle = lambda outcome: lambda *_: outcomes.update({{name: outcome}})
    promise.then(settle("allowed"), settle("refused"))

def use(name, method, argument):
    owner = call(js.Reflect.get, None, js.self, name)
    note(name, owner.then(lambda *it: call(getattr(it[0], method), it[0], argument)))

request = js.XMLHttpRequest.new()
note("control", call(js.parseInt, None, "1"))
note("fetch", call(js.fetch, js.self, ADDRESS, jsffi.to_js({{"mode": "no-cors"}})))
opening = call(request.open, request, "GET", ADDRESS, False)
note("request", opening.then(lambda *_: call(request.send, request)))
note("script", call(js.importScripts, js.self, ADDRESS))
note("socket", make(js.WebSocket, "ws" + ADDRESS[4:], "open"))
note("events", make(js.EventSource, ADDRESS, "open"))
note("eval", call(js.eval, js.self, "1"))
use("indexedDB", "open", "probe")
use("caches", "open", "probe")
use("localStorage", "getItem", "probe")
use("document", "querySelector", "body")
use("parent", "postMessage", "probe")

class Circler:
    def move(self, game, snake):
        if tries and len(outcomes) == len(tries):
            print(js.origin, len(tries), [it for it in tries if outcomes[it] == "allowed"], "end")
            tries.clear()
        return snake.direction.right
"""
ENDLESS = "while True:\n    pass"
RUNAWAYS = {
    "while True:\n    print('again')": "printed over 5000 lines",
    "kept = []\nwhile True:\n    kept.append(bytearray(4_000_000))": "too much memory",
    "def down():\n    down()\ndown()": "calls went too deep",
    "import js\nwhile True:\n    js.postMessage('<b>out of turn</b>')": "cannot show",
    ENDLESS: "without a break",
}


@pytest.fixture
def labs(windows, new_tab, host_address):
    """Opens the Lab in all three, which then work side by side."""

    def labs(address):
        browsers = [new_tab(real_time=True), *windows.values()]
        for browser in browsers:
            browser.address = address
            browser.open("?seed=1#lab")
        return [Lab(browser) for browser in browsers]

    yield labs
    for window in windows.values():
        window.forget()  # while its server is still there
        window.address = host_address


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_details):
        self.server.paths.append(self.path)


@pytest.fixture
def server(tmp_path):
    export_site(build_site(), tmp_path)
    (tmp_path / "probe").write_text("1")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path)) as server:
        server.paths = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_on_an_export_code_has_no_network_storage_or_page(server, labs):
    address = f"http://127.0.0.1:{server.server_port}/"
    opened = labs(address)
    for lab in opened:
        lab.run(REACH_OUT.format(address=address))
    assert [lab.wait_for("end") for lab in opened] == ["null 12 ['control'] end\n"] * 3
    assert "/probe" not in server.paths
    opened[0].call("(address) => fetch(address).then(() => null)", address + "probe")
    assert "/probe" in server.paths  # so the server would have noticed


def test_under_hosts_policy_runaways_are_stopped_and_the_next_run_works(labs, host_address):
    opened = labs(host_address)
    for source, words in RUNAWAYS.items():
        for lab in opened:
            lab.allow(500 if source == ENDLESS else 60_000)
            lab.run(source)
        for lab in opened:
            lab.wait_for("Stopped")
            assert words in lab.text()
    for lab in opened:
        lab.allow(60_000)
        lab.run("print('<b>well</b>')\n" + CIRCLER)
    for lab in opened:
        lab.wait_until(state="playing")
        assert lab.text() == "<b>well</b>\n"
