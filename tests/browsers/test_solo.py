"""A solo game and every mode, opened by their links. No result depends on when a key arrives."""

import pytest

from greedysnake import Game, Rules
from greedysnake.engine.level import Level

LANE = Level.parse("name: Lane\n.>.*..\n......\n......\n......")


def straight_on(seed):
    game = Game(Rules.preset("classic"), seed)
    while not game.over:
        game.step()
    return game


def wait_for_end(window, game):
    window.wait_for("#board[data-state=over]")
    snake = game.snakes[0]
    shown = [window.data(name) for name in ("tick", "score", "length", "food")]
    food = "{},{}".format(*game.food[0].cell)
    assert shown == [str(game.tick), str(snake.score), str(len(snake.body)), food]


@pytest.fixture(scope="module")
def lucky_seed():
    """Its first apple lies straight ahead."""
    return next(seed for seed in range(1000) if straight_on(seed).snakes[0].score)


def test_a_solo_game_ends_as_it_does_in_python(window, lucky_seed):
    window.open(f"?preset=classic&seed={lucky_seed}").press("right")
    wait_for_end(window, straight_on(lucky_seed))


def test_keys_steer_and_a_paused_game_outlasts_the_page(window):
    window.open("?preset=classic&wrap=on&apples=0").press("up")
    window.wait_for("#board[data-state=playing][data-direction=up]")
    window.hold("a", repeats=5)
    window.wait_for("#board[data-direction=left]")
    window.release("a")
    window.press("Space")
    window.wait_for("#board[data-state=paused]")
    tick, head = window.data("tick"), window.data("head")
    window.open().wait_for(f"#board[data-state=paused][data-tick='{tick}'][data-head='{head}']")


def test_a_replay_plays_to_its_end(window, lucky_seed):
    game = straight_on(lucky_seed)
    wait_for_end(window.open(f"#replay={game.replay()}"), game)


def test_a_level_can_be_won(window):
    window.open(f"#level={LANE.link_text()}").wait_for("#board[data-head='1,0']")
    window.press("right")
    window.wait_for("#board[data-state=won][data-score='1']")


def test_a_campaign_level_can_be_played(window):
    window.open("#campaign=1").wait_for("#board[data-state=ready][data-head='3,5']")
    window.press("right")
    window.wait_for("#board[data-state=over][data-score='1']")


def test_the_autopilot_eats(window):
    window.open("#autopilot").wait("document.getElementById('board').dataset.score > 0")


def test_a_match_starts(window):
    window.open("#match").click("#play-match")
    window.wait("!document.querySelector('#match[open]')")
    window.press("Enter")
    window.wait("document.getElementById('board').dataset.tick > 0")


@pytest.mark.parametrize(
    ("link", "words"), [("#campaign", "First Bite"), ("#daily", "Daily 2"), ("#editor", "Playable")]
)
def test_a_link_opens_its_mode(window, link, words):
    assert words not in window.open().run("document.body.innerText")
    window.open(link).wait("document.body.innerText.includes(arguments[0])", words)
