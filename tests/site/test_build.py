import json

import pytest

from greedysnake.site.build import build_site
from greedysnake.site.policy import META_POLICY

FILES = {
    "engine/game.py": "x = 1\n",
    "web/loader.py": "x = 1\n",
    "web/static/.DS_Store": "litter",
    "web/static/boot.js": "// {{assets}}",
    "web/static/index.html": "{{assets}}\n{{release}}\n{{policy}}\n{{assets}}",
    "web/static/lang/en.json": '{"start": "Start"}',
    "web/static/lang/zh.json": '{"start": "开始"}',
    "web/static/manifest.webmanifest": "{{assets}}",
    "web/static/runtime/micropython.wasm": "wasm",
    "web/static/sw.js": "{{files}}",
}


@pytest.fixture
def package(tmp_path):
    for path, text in FILES.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    return tmp_path


def assets_of(site):
    return site["manifest.webmanifest"].decode()


def test_only_the_entry_points_are_outside_the_release_folder(package):
    site = build_site(package)
    assets = [
        "boot.js",
        "python/core.pack",
        "python/loader.mpy",
        "runtime/micropython.wasm",
        "strings.json",
    ]
    assert set(site) == {
        "index.html",
        "manifest.webmanifest",
        "sw.js",
        *(f"{assets_of(site)}/{path}" for path in assets),
    }


def test_placeholders_are_filled_in_root_files_only(package):
    site = build_site(package)
    assets, release, policy, assets_again = site["index.html"].decode().splitlines()
    assert assets == assets_again == f"assets/{release}"
    assert policy == META_POLICY
    assert "frame-ancestors" not in policy
    assert json.loads(site["sw.js"]) == sorted(set(site) - {"sw.js"})
    assert site[f"{assets}/boot.js"] == b"// {{assets}}"


def test_translations_are_merged(package):
    site = build_site(package)
    strings = site[f"{assets_of(site)}/strings.json"].decode()
    assert strings == '{"en":{"start":"Start"},"zh":{"start":"开始"}}'


def test_the_same_sources_give_the_same_site(package):
    assert build_site(package) == build_site(package)


@pytest.mark.parametrize(
    "path", ["engine/game.py", "web/static/boot.js", "web/static/sw.js", "web/static/lang/en.json"]
)
def test_any_change_makes_a_new_release(package, path):
    before = assets_of(build_site(package))
    (package / path).write_text("{}")
    assert assets_of(build_site(package)) != before


def test_only_a_site_with_rooms_says_so_and_has_their_pack(package):
    (package / "web/static/index.html").write_text("{{rooms}} {{policy}}")
    (package / "play/online").mkdir(parents=True)
    (package / "play/online/client.py").write_text("x = 1\n")
    without, with_rooms = build_site(package), build_site(package, rooms=True)
    assert without["index.html"].decode() == f"off {META_POLICY}"
    assert with_rooms["index.html"].decode() == f"on {META_POLICY}; connect-src 'self' ws: wss:"
    assert not [path for path in without if "online" in path]
    assert f"{assets_of(with_rooms)}/python/online.pack" in with_rooms
    assert assets_of(without) != assets_of(with_rooms)
