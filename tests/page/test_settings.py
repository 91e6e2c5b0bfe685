def change(tab, name, value):
    tab.page.fill(f"[name={name}]", value)
    tab.page.locator(f"[name={name}]").blur()
    tab.frame()


def test_the_panel_sets_rules_pace_and_look(play):
    tab = play("?seed=1")
    tab.click("#open-settings")
    for name, value in {"width": "10", "height": "8", "apples": "5", "speed": "250"}.items():
        change(tab, name, value)
    change(tab, "head", "#123456")
    tab.page.select_option("[name=shape]", "square")
    tab.page.check("[name=wrap]")
    tab.click("#settings .close")
    assert (tab.head, len(tab.food), tab.text("#speed")) == ((2, 4), 5, "4.0/s")
    assert tab.pixel(2, 4) == "#123456"
    tab.press("Enter")
    tab.steps(8)
    assert (tab.state, tab.head) == ("playing", (0, 4))


def test_a_new_colour_keeps_the_game_and_other_rules_make_it_wait(play):
    tab = play()
    tab.drive("right")
    tab.click("#open-settings")
    change(tab, "board", "#000044")
    assert (tab.state, tab.tick) == ("paused", 1)
    change(tab, "apples", "3")
    assert (tab.state, tab.tick) == ("ready", 0)
    change(tab, "apples", "1")
    assert (tab.state, tab.tick) == ("paused", 1)


def test_a_bad_value_is_named_and_changes_nothing(play):
    tab = play()
    tab.click("#open-settings")
    change(tab, "width", "201")
    assert "4–200" in tab.text("label:has([name=width]) .problem")
    assert tab.head == (4, 8)


def test_defaults_come_back(play):
    tab = play("?preset=neon&speed=500")
    tab.click("#open-settings")
    tab.click("#restore")
    assert (tab.text("#speed"), tab.page.input_value("[name=speed]")) == ("5.0/s", "200")


def test_escape_closes_the_panel_without_resetting(play):
    tab = play()
    tab.drive("right")
    tab.click("#open-settings")
    tab.press("Escape")
    tab.frame()
    assert (tab.page.is_visible("#settings"), tab.state, tab.tick) == (False, "paused", 1)


def test_a_click_outside_closes_a_dialog_without_the_browsers_help(play):
    tab = play()
    tab.click("#open-settings")
    box = tab.page.locator("#settings").bounding_box()
    tab.page.mouse.click(box["x"] + 5, box["y"] + 200)
    assert tab.page.get_attribute("#settings", "closedby") is None
    tab.page.mouse.click(50, 300)
    assert not tab.page.is_visible("#settings")


def test_pressed_keys_can_be_shown(play):
    tab = play()
    assert not tab.page.is_visible("#keys")
    tab.click("#open-settings")
    tab.page.get_by_label("Show pressed keys").check()
    tab.press("Escape")
    tab.page.keyboard.down("KeyW")
    assert tab.page.locator("#keys .pressed:visible").all_text_contents() == ["↑"]
    tab.page.keyboard.up("KeyW")
    assert tab.page.locator("#keys .pressed").count() == 0
