"""The Python examples in the README and the docs run, and print what they say they print."""

import doctest
import re
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```(python|pycon)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if BLOCK.search(page.read_text(encoding="utf-8"))
]


def test_examples_are_found():
    assert ROOT / "docs/api.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8")
    names = {"__name__": "__main__"}
    runner = doctest.DocTestRunner(verbose=False)
    for block in BLOCK.finditer(text):
        source, line = textwrap.dedent(block[2]), text.count("\n", 0, block.start(2))
        if block[1] == "python":
            # Padded, so that a traceback gives the line in the page.
            exec(compile("\n" * line + source, str(page), "exec"), names)
        else:
            test = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), line)
            test.globs = names  # get_doctest would take a copy
            runner.run(test, clear_globs=False)
    assert runner.failures == 0
