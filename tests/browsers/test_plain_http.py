"""A room on a local network, where the page is not a secure context. In Chromium."""

import pytest

from support.chromium import launch_with
from support.rooms import create_room, join_room

NAME = "snake.test"


@pytest.fixture(scope="module")
def browser(browser):
    mapped = f"--host-resolver-rules=MAP {NAME} 127.0.0.1"
    with launch_with(browser.browser_type, mapped, "--no-proxy-server") as own:
        yield own


def test_a_copied_link_lets_a_friend_in_and_the_round_starts(new_tab, host_address):
    address = host_address.replace("127.0.0.1", NAME)
    ann, bob = (new_tab(real_time=True, address=address, service_workers="allow") for _ in "ab")
    room = create_room(ann, "Ann", wrap=True, apples=0)
    assert ann.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]

    ann.click("#room-copy")
    bob.page.set_content("<input autofocus>")
    bob.page.press("input", "ControlOrMeta+v")
    link = bob.page.input_value("input")
    assert link == address + room

    join_room(bob, link.removeprefix(address), "Bob")
    ann.page.locator("#room-members").get_by_text("Bob", exact=True).wait_for()
    for tab in (bob, ann):
        tab.click("#room-ready")
    for tab in (bob, ann):
        tab.page.wait_for_selector("#board[data-state=playing]")
