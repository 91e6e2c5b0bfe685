import pytest

from greedysnake import DOWN, Game, Rules, Snake

PRESETS = {
    # name: head, length, speed, and the step at which the right edge kills
    "classic": ((4, 8), 3, "7.4/s", 14),
    "neon": ((2, 0), 3, "5.0/s", 38),
    "numbers": ((3, 3), 3, "6.7/s", 22),
    "blocks": ((2, 0), 3, "6.7/s", 38),
    "dash": ((0, 0), 1, "6.7/s", 40),
    "grid": ((5, 2), 5, "2.0/s", 10),
}


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_plays_from_start_to_death_on_the_real_clock(play, name):
    head, length, speed, fatal_step = PRESETS[name]
    tab = play(f"?preset={name}&seed=1", real_time=True)
    assert (tab.state, tab.head, tab.length, tab.text("#speed")) == ("ready", head, length, speed)
    tab.press("Enter")
    tab.page.wait_for_selector("#board[data-state=over]", timeout=90_000)
    assert (tab.tick, tab.direction) == (fatal_step, "right")
    assert tab.text("#overlay-title") == "Game over"


@pytest.mark.parametrize(
    ("name", "head", "body", "food"),
    [("neon", "#87ceeb", "#9acd32", "#00ffff"), ("blocks", "#ff0000", "#0000ff", "#008000")],
)
def test_a_preset_has_its_colours(play, name, head, body, food):
    tab = play(f"?preset={name}&seed=1")
    assert [tab.pixel(*cell) for cell in ((2, 0), (0, 0), tab.food[0])] == [head, body, food]


def test_cells_are_round_in_neon_and_square_in_blocks(play):
    assert play("?preset=neon").pixel(1.33, 0.33) != "#9acd32"
    assert play("?preset=blocks").pixel(1.33, 0.33) == "#0000ff"


def test_neon_glows_and_its_head_shows_its_direction(play):
    tab = play("?preset=neon&apples=0")
    tab.drive("down", "down", "down")
    greens = [int(tab.pixel(x, 1.8)[3:5], 16) for x in (2.55, 2.85, 4.3)]
    assert greens[0] > greens[1] > greens[2]
    assert [tab.pixel(2.23, y) for y in (2.78, 3.22)] == ["#87ceeb", "#20222e"]


def test_numbers_ends_in_red(play):
    tab = play("?preset=numbers&seed=1")
    tab.press("up")
    tab.steps(9)
    colour = tab.page.evaluate("getComputedStyle(document.querySelector('#overlay-title')).color")
    assert colour == "rgb(255, 0, 0)"


def test_dash_boosts_hints_and_dies_orange(play):
    tab = play("?preset=dash&apples=0")
    tab.drive("right")
    seen = []
    for key in ("right", "right", "right", "left", "down"):
        tab.drive(key)
        seen.append((tab.text("#speed"), tab.text("#hint")))
    assert seen[:2] == [("10.0/s", ""), ("20.0/s", "Top speed!")]
    assert seen[2:4] == [("20.0/s", "Top speed!"), ("20.0/s", "Can't go back")]
    assert seen[4][0] == "6.7/s"
    tab.steps(50)
    x, y = tab.head
    assert (tab.pixel(x, y - 0.3), tab.text("#hint")) == ("#ffaa33", "")


def test_grid_is_ruled(play):
    tab = play("?preset=grid&apples=0")
    assert tab.pixel(8, 8) == "#fbf8ef" != tab.pixel(8.5, 8)


def test_the_menu_shows_six_different_pictures_and_opens_one(play):
    tab = play()
    tab.click("#open-presets")
    pictures = tab.page.eval_on_selector_all(
        "[data-preset] canvas + canvas", "all => all.map(canvas => canvas.toDataURL())"
    )
    assert len(set(pictures)) == 6
    tab.click("[data-preset=grid]")
    assert (tab.head, tab.text("#preset-name")) == ((5, 2), "Grid")
    tab.drive("Enter")
    assert tab.state == "playing"
    assert tab.reload().text("#preset-name") == "Grid"


def test_a_long_plain_snake_is_drawn_on_its_cells_and_no_others(play):
    body = [(x, y) for y in (2, 1, 0) for x in (range(20) if y == 1 else range(19, -1, -1))]
    game = Game(Rules(24, 24, wrap=True, apples=0), snakes=[Snake(body, DOWN)])
    for _ in range(12):
        game.step()
    replay = game.replay()
    replay.note = "preset=neon"
    tab = play(f"#replay={replay}")
    tab.steps(12)
    cells = [(x, y) for y in range(4) for x in range(21)]
    painted = {cell for cell in cells if tab.pixel(*cell) == "#9acd32"}
    assert painted == set(game.snakes[0].body) & set(cells)


def test_dash_shows_its_head_and_its_best_never_falls(play):
    tab = play("?preset=dash&width=10&height=6&apples=59&wrap=on")
    tab.drive("right", "right", "right", "right")
    x, y = tab.head
    assert tab.pixel(x + 0.2, y + 0.22) != tab.pixel(x - 0.8, y + 0.22) == "#ffffff"
    bests = [tab.text("#best")]
    tab.drive("down", "left", "up")
    assert (tab.score, [*bests, tab.text("#best")]) == (0, ["0", "0"])
