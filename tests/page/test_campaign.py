"""The campaign in Chromium."""

import json
from pathlib import Path

from greedysnake import Replay
from greedysnake.play.campaign.stages import STAGES
from support.axe import violations

REPLAYS = json.loads((Path(__file__).parents[1] / "campaign/replays.json").read_text("utf-8"))
FIRST = "[data-stage=first-bite]"


def solution(name):
    playback, moves = Replay.parse(REPLAYS[name]).playback(), []
    while not playback.done:
        playback.step()
        moves.append(playback.game.snakes[0].stride.direction.name)
    return moves


def arrived(tab):
    tab.page.wait_for_selector("[data-kind=campaign]")
    tab.frame()
    return tab


def test_a_level_is_picked_resumed_completed_and_followed_by_the_next(play):
    tab, moves = arrived(play("#campaign")), solution("first-bite")
    tab.page.wait_for_selector("#stage-cards:not([aria-busy])")
    assert tab.page.locator("#stage-cards .preview[style]").count() == 30
    assert violations(tab.page) == []
    tab.click(FIRST)
    assert (tab.state, tab.text("#level-name")) == ("ready", "1. First Bite")
    assert tab.page.is_visible("#overlay-detail")

    tab.drive(*moves[:10])
    tab.press("Space")
    arrived(tab.reload())
    assert (tab.state, tab.text("#campaign-steps")) == ("paused", "10")
    tab.press("Space")
    tab.drive(*moves[10:])
    assert (tab.state, tab.text("#campaign-stars")) == ("won", "★★★")
    assert tab.text("#again") == "Next level"
    assert violations(tab.page) == []

    tab.click("#again")
    assert (tab.state, tab.text("#level-name")) == ("ready", "2. Four Pillars")
    tab.press("right")
    tab.steps(30)
    tab.click("#again")
    assert (tab.state, tab.text("#level-name")) == ("playing", "2. Four Pillars")

    other = arrived(play("#campaign", beside=tab))
    assert other.text(f"{FIRST} .size") == f"Best {len(moves)} · par {STAGES[0].par}"
    assert other.text("#stage-cards [aria-current=true] strong") == "2. Four Pillars"


def test_a_newcomer_plays_the_second_campaign_and_the_picker_then_opens_on_it(play):
    tab = arrived(play("#campaign"))
    tab.click("#campaign-tabs button:last-child")
    tab.click("[data-stage=special-delivery]")
    assert "Get behind a crate" in tab.text("#overlay-detail")
    tab.drive(*solution("special-delivery"))
    assert (tab.state, tab.text("#campaign-stars")) == ("won", "★★★")
    other = arrived(play("#campaign", beside=tab))
    assert other.text("#campaign-tabs [aria-pressed=true] span") == "Levels 1/30 · ★ 3/90"
    assert other.text("#stage-cards [aria-current=true] strong") == "31. Wormholes"


def test_a_link_opens_a_level_in_the_players_language(play):
    tab = arrived(play("#campaign=15", locale="zh-CN"))
    assert (tab.state, tab.text("#level-name")) == ("ready", "15. 蝴蝶")


def test_every_stored_replay_completes_its_level_on_micropython(play):
    tab = arrived(play("#campaign=1"))
    for stage in STAGES:
        assert tab.python(
            "from greedysnake.engine.replay import Replay\n"
            "from greedysnake.play.campaign.stages import stage_named\n"
            f"game = Replay.parse({REPLAYS[stage.name]!r}).run()\n"
            f"level = stage_named({stage.name!r}).level\n"
            "result = level.is_complete(game) and game.rules == level.rules_for(1)"
        ), stage.name
