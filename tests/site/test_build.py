import json

import pytest

from greedysnake.site.build import build_site
from greedysnake.site.policy import META_POLICY

FILES = {
    "engine/game.py": "x = 1\n",
    "engine/twists/__init__.py": "",
    "web/main.py": "from ..engine.game import x\n",
    "web/menus/__init__.py": "",
    "web/loader.py": "x = 1\n",
    "web/static/.DS_Store": "litter",
    "web/static/boot.js": "f({{assets}})",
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
        *(f"python/{pack}.pack" for pack in ("extras", "looks", "menus", "rest", "twists")),
        *(f"packs/{pack}.json" for pack in ("extras", "looks", "menus", "rest", "twists")),
        "runtime/micropython.wasm",
        "words/zh.json",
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
    assert site[f"{assets}/boot.js"] == b"f({{assets}})"


def test_translations_are_merged(package):
    write(package, {"web/static/index.html": "{{words}}"})
    site = build_site(package)
    assert json.loads(site[f"{assets_of(site)}/words/zh.json"]) == {"start": "开始"}
    assert (
        json.loads(site["index.html"])["en"].items()
        >= {"start": "Start", "twist-zen": "Zen"}.items()
    )


def test_the_same_sources_give_the_same_site(package):
    assert build_site(package) == build_site(package)


@pytest.mark.parametrize(
    "path", ["engine/game.py", "web/static/boot.js", "web/static/sw.js", "web/static/lang/en.json"]
)
def test_any_change_makes_a_new_release(package, path):
    before = assets_of(build_site(package))
    (package / path).write_text("{}")
    assert assets_of(build_site(package)) != before


def write(package, files):
    for path, text in files.items():
        (package / path).parent.mkdir(parents=True, exist_ok=True)
        (package / path).write_text(text, encoding="utf-8")


def test_only_a_site_with_rooms_has_them(package):
    write(package, {"web/static/index.html": "{{features}} {{policy}}"})
    write(package, {"play/online/client.py": "", "web/features/online/screen.py": ""})
    without, with_rooms = build_site(package), build_site(package, rooms=True)
    assert without["index.html"].decode().endswith(f'"looks"]}} {META_POLICY}')
    assert '"online":["rest","twists","menus","online"]' in with_rooms["index.html"].decode()
    assert with_rooms["index.html"].decode().endswith("connect-src 'self' ws: wss:")
    assert not [path for path in without if "online" in path]
    assert f"{assets_of(with_rooms)}/python/online.pack" in with_rooms
    assert assets_of(without) != assets_of(with_rooms)


def test_a_feature_is_found_with_its_tile_its_words_and_the_packs_that_it_imports(package):
    annotation = "if TYPE_CHECKING:\n    from ..unused.screen import x\n"
    files = {
        "web/static/index.html": "[{{features}},{{words}}]\n{{tiles}}",
        "web/features/unused/screen.py": "",
        "web/features/sprint/screen.py": "from ....play.sprint.mode import x\n" + annotation,
        "web/features/sprint/tile.html": '<button data-text="why"></button>',
        "web/features/sprint/en.json": '{"feature-sprint": "Sprint", "why": "<", "sprint-go": ""}',
        "play/sprint/mode.py": "def later():\n    from ...bots import x\n",
        "bots/__init__.py": "",
        "engine/spare.py": "",
    }
    write(package, files)
    site = build_site(package)
    data, tiles = site["index.html"].decode().split("\n")
    needs, strings = json.loads(data)
    assert needs["sprint"] == ["rest", "twists", "menus", "sprint", "bots"]
    assert needs["unused"] == ["rest", "twists", "menus", "unused"]
    assert (tiles, strings["en"]["why"]) == ('<button data-text="why"></button>', "<")
    assert [key for key in strings["en"] if "sprint" in key] == ["feature-sprint"]
    assert b"spare" in site[f"{assets_of(site)}/python/twists.pack"]
    assert b"sprint" not in site[f"{assets_of(site)}/python/core.pack"]
