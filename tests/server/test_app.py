from pathlib import PurePosixPath

import pytest
from starlette.testclient import TestClient

from greedysnake.server.app import MEDIA_TYPES, create_app
from greedysnake.site.build import build_site
from greedysnake.site.inline import INLINE, policy_hash
from greedysnake.site.sandbox import FRAME_HASH

SITE = {
    "index.html": b"<!doctype html>",
    "sw.js": b"// worker",
    "assets/1/style.css": b"body {}",
    "assets/1/runtime.js": b"// runtime",
    "assets/1/runtime.wasm": bytes(10_000),
}


@pytest.fixture
def client():
    return TestClient(create_app(SITE))


def test_the_root_is_the_page_whatever_the_query(client):
    assert client.get("/?preset=classic&seed=7").content == SITE["index.html"]


@pytest.mark.parametrize(
    ("path", "media_type", "caching"),
    [
        ("/", "text/html; charset=utf-8", "no-cache"),
        ("/sw.js", "text/javascript; charset=utf-8", "no-cache"),
        ("/assets/1/style.css", "text/css; charset=utf-8", "immutable"),
        ("/assets/1/runtime.js", "text/javascript; charset=utf-8", "immutable"),
        ("/assets/1/runtime.wasm", "application/wasm", "immutable"),
    ],
)
def test_type_and_caching(client, path, media_type, caching):
    headers = client.get(path).headers
    assert headers["content-type"] == media_type
    assert caching in headers["cache-control"]


def test_every_file_of_the_real_site_has_a_known_type():
    assert {PurePosixPath(path).suffix for path in build_site()} <= MEDIA_TYPES.keys()


@pytest.mark.parametrize("path", ["/", "/assets/1/runtime.js", "/missing"])
def test_security_headers(client, path):
    headers = client.get(path).headers
    assert headers["x-content-type-options"] == "nosniff"
    style, opening, check = map(policy_hash, INLINE.values())
    assert headers["content-security-policy"] == (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {opening} {check} {FRAME_HASH}; "
        f"style-src 'self' {style}; "
        "worker-src 'self' blob:; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


@pytest.mark.parametrize(("accepted", "used"), [("gzip", "gzip"), ("identity", None)])
def test_files_are_compressed_for_those_who_ask(client, accepted, used):
    response = client.get("/assets/1/runtime.wasm", headers={"Accept-Encoding": accepted})
    assert response.headers.get("content-encoding") == used
    assert response.content == SITE["assets/1/runtime.wasm"]


@pytest.mark.parametrize("path", ["/assets/1/", "/assets/0/style.css", "/%2e%2e/app.py", "/%00"])
def test_nothing_but_the_site_is_served(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "cache-control" not in response.headers


def test_the_site_is_read_only(client):
    assert client.head("/").status_code == 200
    assert client.post("/").status_code == 405
