"""A level's goal and its faults, in the player's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.level import Level, LevelError, LevelWarning
    from ..page import Page


def describe_error(page: Page, error: LevelError) -> str:
    say = page.words.say
    fault = say("level-fault-" + error.reason, **error.details)
    if error.line is None:
        return fault
    return say("level-at", line=error.line, column=error.column, fault=fault)


def describe_warning(page: Page, warning: LevelWarning) -> str:
    return page.words.say("level-warning-" + warning.reason, **warning.details)


def describe_goal(page: Page, level: Level) -> str:
    say = page.words.say
    if level.goal:
        return say("level-reach", goal=level.goal)
    return say("level-clear") if level.is_cleared_by_eating else say("level-endless")
