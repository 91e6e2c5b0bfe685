from itertools import count

from greedysnake import Game, Rules

FLOOR = ("#1d5c4d", "#276355")


def test_the_body_glides_between_cells(play):
    tab = play("?apples=0")
    tab.drive("right")
    assert tab.pixel(5, 8) in FLOOR
    tab.wind(100)
    assert tab.tick == 1
    assert tab.pixel(5, 8) not in FLOOR


def test_the_body_is_continuous_round_a_corner(play):
    tab = play("?apples=0")
    tab.drive("right", "up")
    tab.wind(67)
    along_the_spine = [(4.25, 8), (4.5, 8), (4.75, 8), (5, 8), (5, 7.75), (5, 7.5)]
    assert not any(tab.pixel(*point) in FLOOR for point in along_the_spine)


def test_the_head_shows_on_both_sides_of_a_wrapped_edge(play):
    tab = play("?apples=0&wrap=on")
    tab.press("Enter")
    tab.steps(14)
    tab.wind(67)
    assert tab.head == (0, 8)
    assert [tab.pixel(x, 8) in FLOOR for x in (17.3, -0.3, 8)] == [False, False, True]


def test_the_eyes_react_in_the_frame_after_a_key(play):
    tab = play("?apples=0")
    tab.drive("right")
    before = tab.picture()
    tab.frame(0)
    assert tab.picture() == before
    tab.press("up")
    tab.frame(0)
    assert (tab.tick, tab.picture() == before) == (1, False)


def test_a_swallowed_apple_bulges(play):
    def is_wide_behind_the_head():
        x, y = tab.head
        beside = [(x - 1.1 - step / 10, y - 0.41) for step in range(12)]
        return any(tab.pixel(*point) not in FLOOR for point in beside)

    seed = next(s for s in count() if Game(Rules.preset("classic"), s).food[0].cell == (12, 8))
    tab = play(f"?seed={seed}")
    tab.press("Enter")
    tab.steps(5)
    tab.wind(100)
    assert not is_wide_behind_the_head()
    tab.eat()
    tab.steps()
    tab.wind(84)
    assert is_wide_behind_the_head()


def test_the_canvas_has_a_pixel_for_each_of_the_screens(play):
    tab = play(device_scale_factor=3)
    box = tab.page.locator("#board").bounding_box()
    pixels = tab.page.evaluate("document.querySelector('#board canvas').height")
    assert pixels == round(box["height"] * 3)
    assert box["height"] > 0.75 * 700
