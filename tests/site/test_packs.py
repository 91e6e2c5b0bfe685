import pytest

from greedysnake.site.bytecode import compile_module, names_and_code, without_types
from greedysnake.site.features import Features
from greedysnake.site.packs import (
    LEVEL_FILES,
    STAND_INS,
    build_pack,
    gather_sources,
)


def sources_in(package):
    return gather_sources(package, Features(package))


def write_modules(package, *paths):
    for path in paths:
        (package / path).parent.mkdir(parents=True, exist_ok=True)
        (package / path).write_text("x = 1\n")


def test_the_core_holds_the_pages_code_and_no_server_code(tmp_path):
    page_code = ["__init__.py", "engine/board.py", "play/clock.py", "web/main.py"]
    write_modules(tmp_path, *page_code, "__main__.py", "cli/play.py", "server/app.py")
    (tmp_path / "web/main.py").write_text("from ..engine import board\nfrom ..play.clock import x")
    packs = sources_in(tmp_path)
    assert list(packs) == ["core"]
    assert set(packs["core"]) == {*STAND_INS, *(f"greedysnake/{path}" for path in page_code)}


def test_bots_are_a_pack_of_their_own(tmp_path):
    write_modules(tmp_path, "bots/autopilot.py")
    packs = {name: build_pack(sources) for name, sources in sources_in(tmp_path).items()}
    module = compile_module("greedysnake/bots/autopilot.py", "x = 1\n")
    sizes = tuple(map(len, names_and_code(module)))
    assert packs["bots"] == b"greedysnake/bots/autopilot:%d:%d\n%s" % (*sizes, module)
    assert b"autopilot" not in packs["core"]


def test_what_only_a_function_imports_comes_after_the_core(tmp_path):
    write_modules(tmp_path, "web/main.py", "web/now.py", "web/soon.py", "web/never.py")
    (tmp_path / "web/main.py").write_text("from . import now\ndef f():\n    from .soon import x")
    packs = sources_in(tmp_path)
    holder = {path.rpartition("/")[2]: pack for pack in packs for path in packs[pack]}
    assert [holder[f"{name}.py"] for name in ("now", "soon", "never")] == ["core", "rest", "twists"]


def test_what_only_annotations_use_is_left_out_and_lines_keep_their_numbers():
    source = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from a import B\nx: B = 1"
    assert without_types(source) == "\n\n\nx: B = 1"


def test_code_that_micropython_cannot_read_is_named_when_the_site_is_built():
    with pytest.raises(SyntaxError, match=r"(?s)play/new\.py.*line 2"):
        compile_module("play/new.py", "x = 1\nmatch x:\n    case 1: pass\n")


def test_level_files_travel_in_the_campaigns_pack(tmp_path):
    write_modules(tmp_path, "play/campaign/levels/__init__.py", "web/features/campaign/screen.py")
    (tmp_path / "play/campaign/levels/01-a.txt").write_bytes("name: 蛇's\r\n>.*\r\n".encode())
    names = {}
    exec(sources_in(tmp_path)["campaign"][LEVEL_FILES], names)
    assert names["TEXTS"] == {"01-a": "name: 蛇's\n>.*\n"}
