"""The manual's examples run and print what they say, and its paths and links lead somewhere."""

import doctest
import re
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "src/greedysnake"
BLOCK = re.compile(r"^ *```(python|pycon)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
RELEASED = ROOT / "tests/stored/examples-0.1.0.txt"
EXAMPLES = {page.name: text for page, text in TEXTS.items() if BLOCK.search(text)} | {
    "released-" + text.split()[0]: text
    for text in RELEASED.read_text(encoding="utf-8").split("\n## ")[1:]
}
# Media types, paths that are served, and those that the reader is told to make.
NOT_IN_THE_TREE = re.compile(r"application/|assets/|rooms/CODE/|.*/sprint/")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^ *```.*?^ *```$", "", TEXTS[page], flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_examples_are_found():
    assert {"api.md", "extending.md", "released-api"} <= set(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_on_a_page(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = EXAMPLES[name]
    names = {"__name__": "__main__"}
    runner = doctest.DocTestRunner(verbose=False)
    for block in BLOCK.finditer(text):
        source, line = textwrap.dedent(block[2]), text.count("\n", 0, block.start(2))
        if block[1] == "python":
            # Padded, so that a traceback gives the line in the page.
            exec(compile("\n" * line + source, name, "exec"), names)
        else:
            test = doctest.DocTestParser().get_doctest(source, {}, name, name, line)
            test.globs = names  # get_doctest would take a copy
            runner.run(test, clear_globs=False)
    assert runner.failures == 0


@each_page
def test_each_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@each_page
def test_each_path_exists(page):
    paths = re.findall(r"`(\w[\w.-]*/[\w./-]*)[` ]", prose(page))
    ours = [path for path in paths if not NOT_IN_THE_TREE.match(path)]
    for path in ours:
        assert (ROOT / path).exists() or (PACKAGE / path).exists(), path


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/(\w+\.md)", TEXTS[ROOT / "README.md"]))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}


def test_the_code_names_only_pages_that_exist():
    files = [*PACKAGE.rglob("*.py"), *ROOT.glob("deploy/**/*.conf")]
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    named = re.findall(r"docs/\w+\.md", code)
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []
