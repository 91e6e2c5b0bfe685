"""Each exercise in docs/extending.md, done from its own blocks on a copy of the package."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from starlette.staticfiles import StaticFiles

import greedysnake
from support.serving import serving

MANUAL = Path(__file__).parents[2] / "docs/extending.md"
FILE_BLOCK = re.compile(r"`([\w/.]+)`:\n\n```(\w+)\n(.*?)```", re.DOTALL)


def patched(text, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    assert text.count(old) == 1, old
    return text.replace(old, new)


@pytest.fixture
def site_after(tmp_path):
    """Does the exercise under a heading, and gives the address of the site that results."""

    def site_after(heading):
        section = MANUAL.read_text(encoding="utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
        package = shutil.copytree(Path(greedysnake.__file__).parent, tmp_path / "greedysnake")
        for path in re.findall(r"`([\w/]+/__init__\.py)`", section):
            (package / path).parent.mkdir()
            (package / path).touch()
        blocks = FILE_BLOCK.findall(section)
        assert len(blocks) * 2 == section.count("```")
        for path, language, block in blocks:
            file = package / path
            text = patched(file.read_text(encoding="utf-8"), block) if language == "diff" else block
            file.write_text(text, encoding="utf-8")
        subprocess.run(
            [sys.executable, "-m", "greedysnake", "export", "site"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
            check=True,
        )
        return servers.enter_context(serving(StaticFiles(directory=tmp_path / "site", html=True)))

    with ExitStack() as servers:
        yield site_after


def test_adding_a_preset(site_after, play):
    tab = play(address=site_after("Add a preset"))
    tab.click("#open-presets")
    assert "Small, with no edges" in tab.text("#preset-cards [data-preset=pond]")
    tab.click("#preset-cards [data-preset=pond]")
    assert "preset=pond" in tab.page.url
    start = tab.head
    tab.press("Enter")
    tab.steps(9)
    assert (tab.state, tab.head) == ("playing", start)


def test_adding_a_setting(site_after, play):
    tab = play("?width=4&height=4&apples=0", address=site_after("Add a setting"))
    tab.press("Enter")
    tab.wind(3000)
    assert tab.state == "over"
    with_a_star = tab.picture()
    tab.click("#open-settings")
    tab.page.get_by_label("Hide the crash").check()
    tab.frame()
    assert tab.picture() != with_a_star
    assert "gentle=on" in tab.page.url
    tab.open().click("#open-settings")
    assert tab.page.get_by_label("Hide the crash").is_checked()


def test_adding_a_mode(site_after, play):
    tab = play("?seed=7", address=site_after("Add a mode"))
    tab.click("#open-presets")
    assert tab.text("#feature-tiles [value=sprint]") == "SprintScore in 50 steps"
    tab.click("#feature-tiles [value=sprint]")
    assert tab.page.url.endswith("#sprint")
    tab.eat()
    tick = tab.tick
    assert (tab.reload().state, tab.tick) == ("paused", tick)
    tab.press("Enter")
    tab.wind(12_000, fps=20)
    assert (tab.state, tab.tick) == ("over", 50)
    assert "Time is up" in tab.text("#overlay")
    assert int(tab.text("#best")) == tab.score > 0
    tab.page.go_back()
    tab.wait_until_ready().settle()
    assert "#" not in tab.page.url
    assert tab.text("#best") == "0"
