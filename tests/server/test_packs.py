import ast
import json

import pytest

from greedysnake.server.packs import build_packs, strip_prose
from greedysnake.server.site import PACKAGE


@pytest.mark.parametrize(
    ("source", "stripped"),
    [
        ("# why\nx = 1  # because\n", "\nx = 1\n"),
        ('colour = "#fff"  # white\n', 'colour = "#fff"\n'),
        ('"""One.\n\nTwo."""\nx = 1\n', "\n\n\nx = 1\n"),
        ('def f():\n    """Doc."""\n    return 1\n', "def f():\n\n    return 1\n"),
        ('class E:\n    """One.\n    Two."""\n', "class E:\n    pass\n\n"),
        ('async def f():\n    """Doc."""  # why\n', "async def f():\n    pass\n"),
        ('def é(a="ü"): "Doc."\n', 'def é(a="ü"): pass\n'),
        ('x = "\u2028\f"  # why\ny = 2  # why\n', 'x = "\u2028\f"\ny = 2\n'),
        ("", ""),
    ],
)
def test_prose_is_blanked_and_lines_stay_put(source, stripped):
    assert strip_prose(source) == stripped


@pytest.mark.parametrize(
    "source",
    ['art = """\n# . #  \n"""\n', "text = f\"{d['#']!r:>{width}}\"\n", 'def f(): "Doc."; g()\n'],
)
def test_code_is_left_exactly_as_written(source):
    assert strip_prose(source) == source


def names_with_lines(source):
    nodes = ast.walk(ast.parse(source))
    return [(node.id, node.lineno) for node in nodes if isinstance(node, ast.Name)]


def test_every_packed_module_keeps_its_code_on_the_same_lines():
    packs = build_packs(PACKAGE)
    assert "greedysnake/engine/game.py" in packs["core"]
    for pack in packs.values():
        for path in pack.keys() - {"__future__.py", "typing.py"}:
            original = (PACKAGE.parent / path).read_text(encoding="utf-8")
            assert names_with_lines(pack[path]) == names_with_lines(original), path


def write_modules(package, *paths):
    for path in paths:
        (package / path).parent.mkdir(parents=True, exist_ok=True)
        (package / path).write_text("x = 1\n")


def test_the_core_holds_the_pages_code_and_no_server_code(tmp_path):
    page_code = ["__init__.py", "engine/twists/ice.py", "play/clock.py", "web/main.py"]
    write_modules(tmp_path, *page_code, "__main__.py", "cli/play.py", "server/app.py")
    packs = build_packs(tmp_path)
    assert list(packs) == ["core"]
    assert set(packs["core"]) == {
        "__future__.py",
        "typing.py",
        *(f"greedysnake/{path}" for path in page_code),
    }


def test_bots_are_a_pack_of_their_own(tmp_path):
    write_modules(tmp_path, "bots/autopilot.py")
    packs = build_packs(tmp_path)
    assert packs["bots"] == {"greedysnake/bots/autopilot.py": "x = 1\n"}
    assert "autopilot" not in json.dumps(packs["core"])
