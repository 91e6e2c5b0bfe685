"""What is kept from step to step, to save time, must not show."""

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Game, Rules, Snake

# Plays games at random. One view follows each, and a new one draws the same moment afresh.
COMPARE = """
import js
from greedysnake import Game, Rules, Warp
from greedysnake.engine.random import Random
from greedysnake.play.settings import Settings
from greedysnake.web.view.board_view import BoardView
from greedysnake.web.view.scene import Scene

def new_view():
    element = js.document.createElement("div")
    element.innerHTML = "<canvas></canvas><canvas></canvas>"
    return BoardView(element), element.lastChild

def picture(view, game, settings, side):
    view[0].fit(side, side, turned=side > 100)
    view[0].draw(Scene(game, settings, 1))
    return view[1].toDataURL()

result, seen, kept = [], set(), new_view()
for preset, bite, twists in (
    ("classic", "pass", []), ("classic", "die", []), ("neon", "shed", []),
    ("numbers", "pass", ["portals"]), ("blocks", "pass", ["flip"]),
):
    rules = Rules(9, 7, wrap=True, bite=bite, apples=6 if twists else 0, twists=twists)
    game, random = Game(rules, 1, pieces=[Warp((1, 1)), Warp((6, 5))]), Random(2)
    settings, earlier = Settings(preset), game.copy()
    for turn in range(36):
        if turn == 30:
            game = earlier  # as a replay seeks
        for _ in range(1 + turn % 3 * (turn % 4)):  # the autopilot takes many steps a frame
            snake = game.snakes[0]
            snake.owed = random.below(2)
            if not game.over:
                game.step((None, snake.direction.left, snake.direction.right)[random.below(3)])
                stride = snake.stride
                leap = abs(stride.target[0] - stride.origin[0]) > 1 and "leap"
                flip = stride.turned_round and "flip"
                seen |= {stride.death, stride.sheds and "shed", flip, leap}
        side = 90 if turn < 24 else 120
        if picture(kept, game, settings, side) != picture(new_view(), game, settings, side):
            result.append((preset, turn))
result = str((result, sorted([it for it in seen if it])))
"""
# Each number becomes a patch of as much red, which needs no font to read.
PAINT_NUMBERS = """CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  this.fillStyle = `rgb(${text} 0 0)`;
  this.fillRect(x - 9, y - 16, 18, 18);
}"""
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


def test_a_picture_that_was_kept_up_to_date_equals_a_fresh_one(play):
    assert play("?twists=flip").python(COMPARE) == "([], ['flip', 'leap', 'self', 'shed'])"


@pytest.mark.parametrize("device", [{}, PHONE], ids=["level", "turned"])
def test_each_segment_has_its_own_number(new_tab, device):
    game = Game(
        Rules(12, 8, wrap=True, apples=0),
        snakes=[
            Snake(
                [(x, 0) for x in range(11, -1, -1)]
                + [(x, 1) for x in range(12)]
                + [(11, 2), (10, 2)]
            )
        ],
    )
    for move in (UP, UP, UP, RIGHT, RIGHT, DOWN, DOWN, LEFT):
        game.step(move)
    replay = game.replay()
    replay.note = "preset=numbers"
    tab = new_tab(**device)
    tab.page.add_init_script(PAINT_NUMBERS)
    tab.open(f"#replay={replay}").steps(8)
    body = game.snakes[0].body
    assert [tab.pixel(*cell) for cell in body] == [f"#{index:02x}0000" for index in range(26)]
