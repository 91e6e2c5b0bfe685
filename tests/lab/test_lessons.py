"""The lessons' checks, through the sandbox's runner on CPython, and what is kept of lessons."""

import itertools
import json
from pathlib import Path

import pytest

import greedysnake
from greedysnake.engine.mod import MODS
from greedysnake.play.lab.lessons import checks
from greedysnake.play.lab.lessons.course import LESSONS, number_in
from greedysnake.play.lab.messages import is_well_formed
from greedysnake.play.lab.runner import Runner
from support.lessons import MISTAKES, NUMBERS, answer_to, changed

FOLDER = Path(greedysnake.__file__).parent / "web/features/lab/lessons"
WORDS = json.loads((FOLDER / "en.json").read_text(encoding="utf-8"))

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def ask(**request):
    """On a clock that gains 10 ms at each look."""
    runner = Runner(len, itertools.count(0, 10).__next__)
    messages = json.loads(json.dumps(list(runner.handle(request))))
    for mod in list(MODS.values()):
        mod.uninstall()
    assert all(is_well_formed(message) for message in messages)
    return messages[:-1]


def check(name, source):
    return ask(do="check", lesson=NUMBERS[name], source=source)


@each_lesson
def test_the_starter_fails_and_the_answer_passes(lesson):
    assert "lesson-seen-" + check(lesson.name, lesson.starter)[-1]["miss"] in WORDS
    assert check(lesson.name, answer_to(lesson.name))[-1]["miss"] == ""


@pytest.mark.parametrize(("name", "old", "new", "miss"), MISTAKES)
def test_a_plausible_mistake_is_named(name, old, new, miss):
    assert check(name, changed(answer_to(name), old, new))[-1]["miss"] == miss
    assert "lesson-seen-" + miss in WORDS


@each_lesson
def test_an_answer_that_is_not_run_does_not_count(lesson):
    for source in ("", f"TEXT = {answer_to(lesson.name)!r}"):
        assert check(lesson.name, source)[-1]["miss"] in ("missing", "value")


@each_lesson
def test_the_starter_and_the_answer_play_with_the_lesson_s_players(lesson):
    for source in (lesson.starter, answer_to(lesson.name)):
        loaded, picture = ask(do="play", source=source, players=lesson.players, seed=1)
        assert loaded["players"] == lesson.players
        assert loaded["twists"] or loaded["bots"]
        assert picture["is"] == "picture"


def test_an_error_during_a_check_gives_its_line():
    error = check("methods", changed(answer_to("methods"), "self.body", "body"))[-1]
    assert (error["is"], error["line"]) == ("error", 6)


def test_a_bot_cannot_win_by_changing_the_game():
    source = changed(
        answer_to("duel"), "        def cost", "        game.kill(rival, 'x')\n        def cost"
    )
    assert check("duel", changed(source, "return min(", "return None and min("))[-1]["seen"] == "0"


def test_a_long_check_keeps_answering():
    assert check("bot", answer_to("bot")).count({"is": "busy"}) > 20


def test_the_goals_give_the_numbers_that_are_checked():
    solo = (
        f"{checks.APPLES} apples within {checks.SOLO_STEPS} steps, in each of {checks.SOLO_GAMES}"
    )
    assert solo in WORDS["lesson-bot-goal"]
    assert f"{checks.WINS} of {checks.DUELS} " in WORDS["lesson-duel-goal"]
    assert f"{checks.DUEL_RULES.width}×{checks.DUEL_RULES.height}" in WORDS["lesson-duel-goal"]


@pytest.mark.parametrize("language", ["zh", "ja"])
def test_a_translation_has_the_same_code_and_as_many_hints(language):
    for key, text in json.loads((FOLDER / f"{language}.json").read_text(encoding="utf-8")).items():
        assert set(WORDS[key].split("`")[1::2]) <= set(text.split("`")[1::2]), key
        assert text.count("\n") == WORDS[key].count("\n"), key


@pytest.mark.parametrize(
    ("argument", "number"),
    [("", 0), ("code:x", 0), ("lesson:10", 10), ("lesson:11", 1), ("lesson:x", 1), ("lesson", 1)],
)
def test_an_address_names_a_lesson(argument, number):
    assert number_in(argument) == number
