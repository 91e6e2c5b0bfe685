"""What players report in other Snake games, each shown right here."""

import pytest

ENDLESS = "?wrap=on&apples=0"


def moving(play, query=ENDLESS):
    tab = play(query)
    tab.press("Enter")
    tab.steps()
    return tab


def directions(tab, steps):
    seen = []
    for _ in range(steps):
        tab.steps()
        seen.append(tab.direction)
    return seen


def key_event(tab, **fields):
    """Sends a keydown that no test keyboard can type. Returns whether the page took it."""
    return tab.page.evaluate(
        """fields => !document.activeElement.dispatchEvent(
             new KeyboardEvent("keydown", {...fields, bubbles: true, cancelable: true}))""",
        fields,
    )


def test_01_two_quick_turns_are_taken_in_order(play):
    tab = moving(play)
    tab.press("up", "left")
    assert directions(tab, 2) == ["up", "left"]
    assert tab.state == "playing"


def test_02_at_most_two_turns_are_queued(play):
    tab = moving(play)
    tab.press(*["up", "left", "down", "right"] * 5)
    assert directions(tab, 5) == ["up", "left", "left", "left", "left"]


def test_03_a_held_key_neither_delays_a_turn_nor_boosts(play):
    tab = play(ENDLESS + "&preset=dash")
    for _ in range(30):
        tab.page.keyboard.down("ArrowRight")
    tab.steps()
    assert tab.text("#speed") == "6.7/s"
    tab.press("down")
    assert directions(tab, 1) == ["down"]


def test_04_the_opposite_direction_uses_no_queue_slot(play):
    tab = moving(play)
    tab.press("left", "left", "up", "down", "left")
    assert directions(tab, 2) == ["up", "left"]


def test_05_the_last_free_cell_gets_the_food_and_eating_it_wins(play):
    tab = play("?width=4&height=4&seed=1")
    tab.fill_small_board(until_length=15)
    assert len(tab.food) == 1
    tab.fill_small_board()
    assert (tab.state, tab.length, tab.score, tab.food) == ("won", 16, 14, [])
    assert tab.text("#overlay-title") == "You win!"


def test_06_a_snake_of_four_circles_a_square_for_ever(play):
    tab = play("?seed=3")
    tab.eat()
    ring = ["right", "up", "left", "down"]
    first = ring.index(tab.direction) + 1
    tab.drive(*[ring[(first + turn) % 4] for turn in range(40)])
    assert (tab.state, tab.length) == ("playing", 4)


@pytest.mark.parametrize("turns", [["right"], ["up"], ["down"], ["up", "left"]])
def test_07_the_head_is_visible_at_every_step_across_an_edge(play, turns):
    tab = play(ENDLESS + "&width=6&height=6&shape=square&head=ff0000")
    tab.drive(*turns)
    heads = set()
    for _ in range(7):
        tab.steps()
        heads.add(tab.head)
        assert tab.pixel(*tab.head) == "#ff0000"
    assert len(heads) == 6


def test_08_the_frame_rate_does_not_set_the_speed(play):
    tab = play(ENDLESS + "&shape=square")
    steps = []
    for fps in (30, 60, 144, 240):
        tab.press("Escape", "Enter")
        tab.wind(10_000, fps)
        steps.append(tab.tick)
    assert set(steps) <= {74, 75}


def test_09_the_game_takes_its_own_keys_and_no_others(play):
    tab = play()
    assert all(key_event(tab, code=code) for code in ("ArrowUp", "ArrowDown", "Space"))
    assert key_event(tab, code="ArrowDown", repeat=True)
    assert not key_event(tab, code="KeyD", ctrlKey=True)
    assert not key_event(tab, code="KeyW", metaKey=True)
    assert not key_event(tab, code="ArrowLeft", altKey=True)
    assert not key_event(tab, code="F5")
    tab.click("#open-settings")
    tab.page.focus("[name=width]")
    tab.press("up")
    assert tab.page.input_value("[name=width]") == "19"


@pytest.mark.parametrize("key", ["z", ",", "ц", "W", "Process"])
def test_10_the_same_physical_key_steers_in_any_layout(play, key):
    tab = moving(play)
    key_event(tab, code="KeyW", key=key, isComposing=key == "Process")
    assert directions(tab, 1) == ["up"]


def test_11_starting_and_resetting_often_stacks_nothing_up(play):
    tab = play(ENDLESS)
    for button in ["#start"] * 10 + ["#reset"] * 10 + ["#start"] * 10:
        tab.page.dispatch_event(button, "click")  # faster than a frame can put the button away
        tab.settle()
    tab.wind(1400)
    assert tab.tick == 11
    tab.press("up")
    assert directions(tab, 2) == ["up", "up"]
    tab.click("#pause")
    tab.wind(1000)
    assert (tab.state, tab.tick) == ("paused", 13)


def test_12_reset_brings_back_the_starting_speed(play):
    tab = play("?preset=neon&seed=2&width=12&height=12&bite=pass&wrap=on")
    tab.eat(10)
    assert tab.text("#speed") == "5.3/s"
    tab.press("Escape")
    tab.frame()
    assert (tab.state, tab.text("#speed")) == ("ready", "5.0/s")


@pytest.mark.parametrize(
    ("button", "key", "state"),
    [
        ("#start", "Space", "paused"),
        ("#pause", "Space", "countdown"),
        ("#pause", "Enter", "countdown"),
        ("#reset", "Enter", "playing"),
    ],
)
def test_13_a_key_after_a_click_does_one_thing(play, button, key, state):
    tab = play(ENDLESS) if button == "#start" else moving(play)
    tab.click(button)
    tab.press(key)
    tab.frame()
    assert tab.state == state


def test_13_a_button_reached_with_tab_is_pressed_once(play):
    tab = moving(play)
    tab.page.focus("#pause")
    tab.press("Space")
    tab.frame()
    assert tab.state == "paused"


def test_14_steering_waits_while_paused_but_counts_in_the_countdown(play):
    tab = moving(play)
    tab.press("Space", "up")
    tab.wind(500)
    assert (tab.state, tab.tick) == ("paused", 1)
    tab.press("Space")
    tab.wind(500)
    assert (tab.state, tab.tick, tab.text("#overlay-title")) == ("countdown", 1, "2")
    tab.press("down")
    assert directions(tab, 1) == ["down"]


def test_15_a_stall_slips_and_another_tab_pauses(play):
    tab = moving(play)
    tab.frame(1000)
    tab.wind(100)
    assert tab.tick == 1
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.wind(1000)
    assert (tab.state, tab.tick) == ("paused", 1)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_16_death_shows_the_whole_snake_and_the_crash(play, key):
    tab = moving(play, "?apples=0&shape=square&head=ff0000&body=4080ff")
    tab.steps(20)
    assert (tab.state, tab.head) == ("over", (17, 8))
    assert [tab.pixel(x, 8) for x in (15, 16, 16.8)] == ["#4080ff", "#4080ff", "#ff0000"]
    assert tab.pixel(17.42, 8) == "#fff6d6"
    assert "wall" in tab.text("#overlay-detail")
    tab.wind(700)
    tab.press(key)
    tab.frame()
    assert (tab.state, tab.head) == ("playing", (5, 8))


def test_17_resizing_changes_only_the_scale(play):
    tab = moving(play, "?seed=1")
    before = (tab.state, tab.tick, tab.head, tab.food)
    tab.page.set_viewport_size({"width": 400, "height": 800})
    tab.page.wait_for_selector("#board[style*='width: 378px']")
    tab.frame()
    assert (tab.state, tab.tick, tab.head, tab.food) == before
    box = tab.page.locator("#board").bounding_box()
    assert box["width"] / box["height"] == 18 / 16
