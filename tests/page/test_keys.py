"""Rebinding keys, and doing without a pointer."""


def tab_to(tab, selector):
    for _ in range(60):
        if tab.page.evaluate("s => document.activeElement.matches(s)", selector):
            return
        tab.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_any_key_can_be_bound_and_is_kept(play):
    tab = play("?wrap=on&apples=0")
    tab.click("#open-settings")
    chosen = {"up": "Space", "left": "Enter", "down": "Backspace", "pause": "ArrowLeft"}
    for action, key in chosen.items():
        tab.click(f"[name=key-{action}]")
        tab.press(key)
    labels = tab.page.locator("#key-fields button").all_inner_texts()
    assert labels == ["Space", "Enter", "Backspace", "D", "A", "←", "Esc"]  # a taken key is swapped

    tab.reload()
    assert "Space/Enter/Backspace/D" in tab.text("#help")
    for action in ("up", "left", "down"):
        tab.drive(chosen[action])
        assert tab.direction == action
    tab.press("left")
    tab.frame()
    assert tab.state == "paused"
    tab.click("#open-settings")
    tab.click("#usual-keys")
    assert "WASD" in tab.text("#help")


def test_escape_cancels_the_choice_of_a_key_and_a_swap_is_told(play):
    tab = play()
    tab.click("#open-settings")
    usual = tab.page.locator("#key-fields button").all_inner_texts()
    tab.click("[name=key-up]")
    tab.press("Escape")
    assert tab.page.locator("#key-fields button").all_inner_texts() == usual
    tab.click("[name=key-up]")
    tab.press("KeyS")
    assert tab.text("#settings .toast") == "“Down” had that key, and now has W"


def test_everything_by_keyboard_alone(play):
    tab = play()

    def use(selector, key="Enter"):
        tab_to(tab, selector)
        tab.press(key)
        tab.settle()

    use("#open-presets")
    use("[data-preset=numbers]")
    assert tab.text("#preset-name") == "Numbers"
    use("#open-settings", "Space")
    use("[name=pad]", "Space")
    tab.press("Escape")
    use("#pad [value=down]")
    assert tab.direction == "down"
    tab.steps(40)
    tab.wind(700)
    use("#watch")
    use("#step-on")
    use("#seek", "End")
    assert tab.state == "over"
    use("#leave")
    use("#open-records")
    use("#recent .race")
    tab.drive("down")
    assert (tab.state, tab.text("#best-label")) == ("playing", "Ghost")
