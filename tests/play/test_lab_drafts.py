"""The Lab's drafts, its links, and what its editor is told."""

import json
import zlib
from pathlib import Path
from random import Random

import pytest

from greedysnake.engine.envelope import Envelope, UnreadableError
from greedysnake.engine.mod import LONGEST_SOURCE
from greedysnake.play.lab.drafts import CodeDraft, Drafts, draft_name
from greedysnake.play.lab.link import link_text, read_link
from greedysnake.site.lab_data import lab_data
from support.fake_tab import FakeTab

EXAMPLES = {
    file.stem: file.read_text("utf-8") for file in Path(__file__).parents[2].glob("examples/*.py")
}


def typed(tab, draft, source):
    draft.source = source
    return Drafts(tab.records).save(draft)


def kept(tab):
    return sorted((it.name, it.source) for it in Drafts(tab.records).all())


def test_typing_keeps_one_item_and_a_taken_name_is_numbered():
    tab, draft = FakeTab(), CodeDraft("bot", "")
    for source in ("a", "ab", "a", "a"):
        typed(tab, draft, source)
    typed(tab, CodeDraft("Bot", ""), "b")
    assert kept(tab.reload()) == [("Bot_2", "b"), ("bot", "a")]
    assert Drafts(tab.records).latest().source == "b"


def test_two_tabs_that_change_one_draft_keep_both_wordings():
    one, ours = FakeTab(), CodeDraft("bot", "")
    typed(one, ours, "start")
    other = FakeTab(one.device)
    theirs = Drafts(other.records).latest()
    typed(one, ours, "left")
    assert Drafts(other.records).successor(theirs).source == "left"
    typed(other, theirs, "right")
    typed(one, ours, "left!")
    assert kept(one) == [("bot", "left!"), ("bot", "right")]


def test_an_import_adds_each_wording_once_and_replaces_none():
    home, school, draft = FakeTab(), FakeTab(), CodeDraft("bot", "")
    typed(home, draft, "old")
    typed(school, CodeDraft("bot", ""), "another")
    school.take_in(home.export())
    typed(home, draft, "new")
    assert [school.take_in(home.export()).added for _ in range(2)] == [1, 0]
    assert kept(school) == [("bot", "another"), ("bot", "new"), ("bot", "old")]


def test_full_storage_keeps_the_last_stored_wording_and_exports_the_latest():
    tab, draft = FakeTab(), CodeDraft("bot", "")
    assert typed(tab, draft, "stored")
    tab.device.room = 1000
    assert not typed(tab, draft, "x" * 2000)
    assert not typed(tab, draft, "y" * 2000)
    assert kept(FakeTab(tab.device)) == [("bot", "stored")]
    assert ("y" * 2000 in tab.export(), "x" * 2000 in tab.export()) == (True, False)
    assert typed(tab, draft, "short")
    assert kept(tab) == [("bot", "short")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("My bot.PY", "My_bot"),
        ("bot.py.txt", "bot"),
        ("../a:b", "a_b"),
        (" .py", "mine"),
        ("蛇", "蛇"),
    ],
)
def test_a_name_can_be_a_files(text, name):
    assert draft_name(text) == name


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_examples_link_is_shorter_than_its_code_and_survives_mail(name):
    text = link_text(CodeDraft(name, EXAMPLES[name]))
    draft = read_link(f"{text[:70]}\n> {text[70:]}.")
    assert (draft.name, draft.source) == (name, EXAMPLES[name])
    assert len(text) < len(EXAMPLES[name]) + 50


def refusal(action, value):
    with pytest.raises(UnreadableError) as raised:
        action(value)
    return raised.value.reason


def test_a_bad_link_is_named():
    text = link_text(CodeDraft("bot", "print('🍉')"))
    seal = Envelope("python", "", 2, 60_000).seal
    assert {refusal(read_link, text[:end]) for end in range(7, len(text))} == {"cut"}
    assert refusal(read_link, text[:15] + text[15:].swapcase()) == "altered"
    assert refusal(read_link, seal(b"not deflated")) == "altered"
    assert refusal(read_link, seal(b"", 2)) == "newer"
    assert refusal(read_link, seal(zlib.compress(b"a\n" + b"#" * 9**7, 9, -15))) == "too-big"
    noise = Random(1).randbytes(LONGEST_SOURCE // 2).hex()
    assert refusal(link_text, CodeDraft("noise", noise)) == "too-big"


def test_the_editor_is_told_of_the_examples_and_the_real_classes():
    data = json.loads(lab_data())
    labels = {kind: {it["label"] for it in options} for kind, options in data["api"].items()}
    assert "<" not in lab_data()
    assert data["templates"] == EXAMPLES != {}
    assert {"Food", "Twist", "UP"} <= labels["names"]
    assert {"head", "body", "snakes", "points", "kill"} <= labels["members"]
    assert "eat(self, food):" in labels["methods"]
