"""Online rooms, with real pages and a real server. Tests wait for events, never for a time."""

import random
import re

import pytest
from playwright.sync_api import Expect

from greedysnake.engine.level import Level
from greedysnake.server.hosting import create_host_app
from support.axe import violations
from support.relay import Relay
from support.rooms import create_room, join_room, replay_in, replay_link
from support.serving import serving

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ENDLESS = {"wrap": True, "apples": 0, "width": 12, "height": 7}  # until someone steers

# On a shallow board one turn leads into a wall, so rounds are seldom drawn.
_LOSE_EVERY_ROUND = """() => {
  const board = document.getElementById("board");
  new MutationObserver(() => {
    if (board.dataset.state !== "countdown") return;
    const way = /left|right/.test(board.dataset.direction) ? 0 : 1; // up or left, on the board
    const code = "Arrow" + ("turned" in board.dataset ? ["Right", "Up"] : ["Up", "Left"])[way];
    dispatchEvent(new KeyboardEvent("keydown", { code }));
  }).observe(board, { attributeFilter: ["data-state"] });
}"""
SHALLOW = {"width": 40, "height": 8, "apples": 0, "speed": 60}


patient_expect = Expect()
patient_expect.set_options(timeout=60_000)


def expect(tab, selector):
    return patient_expect(tab.page.locator(selector))


@pytest.fixture(scope="module")
def host_address():
    with pytest.MonkeyPatch.context() as patch, serving(create_host_app()) as address:
        patch.setattr("greedysnake.server.rooms.room.RESULTS_MS", 300)
        yield address


@pytest.fixture
def player(new_tab, host_address):
    return lambda address=host_address, **device: new_tab(real_time=True, address=address, **device)


def test_two_pages_play_a_match_and_open_its_replays(player):
    ann = player()
    room = create_room(ann, "Ann", rounds=2, **SHALLOW)
    bob = join_room(player(**PHONE), room, "<b>小明🐍")
    expect(ann, "#room-members bdi").to_have_text(["Ann", "<b>小明🐍"])
    expect(bob, "#room-summary").to_contain_text(re.compile("First to 2.*40×8", re.DOTALL))
    expect(bob, "#room-form").to_be_hidden()
    expect(bob, "#room-qr").not_to_have_js_property("naturalWidth", 0)
    assert violations(ann.page) == []

    bob.page.evaluate(_LOSE_EVERY_ROUND)
    bob.click("#room-ready")
    ann.click("#room-ready")
    expect(ann, "#overlay-title").to_contain_text("wins the match")
    verdict = ann.text("#overlay-title")
    expect(bob, "#overlay-title").to_have_text(verdict)
    states = [ann.state, bob.state]
    assert sorted(states) == ["over", "won"]
    assert violations(bob.page) == []
    ann.page.wait_for_function("() => localStorage['greedysnake:earned:good-company']")

    ann.reload()
    expect(ann, "#room-replays li:last-child .what").to_have_text("Round 1")
    link = replay_link(ann)
    assert replay_in(link).run().winner.seat == states.index("won")
    assert replay_in(replay_link(ann, row=1)) != replay_in(link)
    ann.click("#room-ready")
    ann.click("#room-replays li:first-child .watch")
    expect(ann, "#page").to_have_attribute("data-kind", "replay")
    expect(ann, "#overlay-title").to_have_text(verdict.replace("match!", "round"))

    bob.click("#again")
    expect(ann, "#page").to_have_attribute("data-kind", "online")
    expect(ann, "#role").to_have_text("You are Ann")

    stranger = player().open("#" + link.partition("#")[2])
    expect(stranger, "#roster bdi").to_have_text(["Ann", "<b>小明🐍"])


def test_a_seat_outlasts_keys_a_reload_a_cut_and_silence(player, host_address):
    ann = player()
    room = create_room(ann, "Ann", **ENDLESS)
    with Relay(host_address) as relay:
        bob = join_room(player(relay.address), room, "Bob")
        bob.click("#room-ready")
        expect(ann, "#room-members [data-standing=ready]").to_have_count(1)
        ann.click("#room-start")
        expect(bob, "#board").to_have_attribute("data-state", "playing")
        expect(bob, "#line").to_have_text(re.compile(r"Ping \d+ ms"))
        assert not any(bob.page.is_visible(name) for name in ("#pause", "#reset", "#open-presets"))
        bob.press("Space", "Escape")
        bob.page.evaluate("dispatchEvent(new Event('blur'))")
        bob.page.wait_for_function("tick => board.dataset.tick > tick", arg=bob.tick + 2)

        bob.reload()
        expect(bob, "#role").to_have_text("You are Bob")

        bob.page.evaluate("location.hash = 'daily'")
        expect(bob, "#page").to_have_attribute("data-kind", "daily")
        bob.page.go_back()
        expect(bob, "#role").to_have_text("You are Bob")

        for fail in (relay.cut, relay.mute):
            relay.refuses = True
            fail()
            expect(bob, "#line").to_have_text(re.compile("Reconnecting|No server"))
            relay.refuses = False
            expect(bob, "#role").to_have_text("You are Bob")
        expect(ann, "#room-members li").to_have_count(2)
        expect(bob, "#line").to_contain_text("Ping")
        bob.press("up")
        expect(bob, "#board").to_have_attribute("data-direction", "up")


def test_a_late_arrival_watches_then_plays(player):
    ann = player()
    room = create_room(ann, "Ann", rounds=9, **ENDLESS)
    bob = join_room(player(), room, "Bob")
    for tab in (bob, ann):
        tab.click("#room-ready")
    expect(ann, "#role").to_have_text("You are Ann")

    late = player().open(room)
    expect(late, "#role").to_have_text("Watching: you play next round")
    late.press("Escape")
    expect(late, "#roster bdi").to_have_text(["Ann", "Bob"])
    ann.press("down")  # across Bob's row, again and again, until they meet
    expect(late, "#roster bdi").to_have_text(["Ann", "Bob", "Player 3"])
    expect(late, "#roster [data-own] bdi").to_have_text("Player 3")


def test_the_board_shows_who_comes_and_goes(player):
    ann = player()
    room = create_room(ann, "Ann", rounds=1, **ENDLESS)
    bob, cat = (join_room(player(), room, name) for name in ("Bob", "Cat"))
    bob.click("#room-ready")
    expect(ann, "#room-members [data-standing=ready]").to_have_count(1)
    ann.click("#room-start")
    expect(cat, "#role").to_have_text("Watching")
    cat.click("#join-in")
    expect(cat, "#role").to_have_text("Watching: you play next round")

    bob.page.goto("about:blank")
    expect(cat, "#toast").to_have_text("Bob lost the connection")
    bob = player(beside=bob).open(room)
    expect(cat, "#toast").to_have_text("Bob is back")

    ann.click("#open-room")
    ann.click("#room-leave")
    expect(cat, "#toast").to_have_text("Ann has left · Bob is now the host")
    expect(cat, "#overlay-title").to_have_text("Bob wins the match!")
    expect(cat, "#results .fate").to_have_text(["survived", "left the room"])
    bob.click("#again")
    expect(cat, "#role").to_have_text("Bob wants a rematch")


def test_the_host_cannot_start_while_a_field_is_invalid(player):
    ann = player()
    join_room(player(), create_room(ann, "Ann", apples=1, width=999), "Bob")
    expect(ann, "#room-summary").not_to_contain_text("apples")
    ann.click("#room-form summary")
    for button in ("#room-start", "#room-ready"):
        ann.click(button)
        expect(ann, "#room [name=width]").to_be_focused()
    ann.page.fill("#room [name=width]", "30")
    ann.press("Tab")
    expect(ann, "#room-summary").to_contain_text("30×20")
    expect(ann, "#room-members .standing").to_have_text(["Not ready"] * 2)
    ann.click("#room-ready")
    expect(ann, "#room-members .standing").to_have_text(["Ready", "Not ready"])
    ann.page.fill("#room [name=width]", "1")
    ann.press("Tab")
    expect(ann, "#room-members .standing").to_have_text(["Not ready"] * 2)


def test_the_board_says_that_the_server_is_closing(player):
    app = create_host_app()
    with serving(app) as address:
        ann = player(address)
        bob = join_room(player(address), create_room(ann, "Ann", **ENDLESS), "Bob")
        for tab in (bob, ann):
            tab.click("#room-ready")
        expect(bob, "#role").to_have_text("You are Bob")
        (running,) = app.directory.rooms.values()
        running._loop.call_soon_threadsafe(running.close_after_round)
        expect(bob, "#role").to_contain_text("server is closing")


def test_the_hosts_role_passes_on_and_a_name_is_remembered(player):
    ann = player()
    bob = join_room(player(), create_room(ann, "Ann", rounds=5), "Bob")
    expect(bob, "#room-summary").to_contain_text("First to 5")
    ann.click("#room-leave")
    expect(ann, "#page").to_have_attribute("data-kind", "solo")
    assert "#" not in ann.page.url
    expect(bob, "#room-members li:has(.host:visible) bdi").to_have_text("Bob")
    expect(bob, "#room-start").to_be_visible()
    expect(bob, "#room [name=rounds]").to_have_value("5")

    ann.page.goto(bob.page.url)
    expect(bob, "#room-members bdi").to_have_text(["Bob", "Ann"])

    bob.click("#room-form summary")
    bob.page.fill("#room-level-link", _level(200, share_of_walls=0.2).link_text())
    expect(bob, "#room-level-fault").to_contain_text("4 KB")
    bob.page.fill("#room-level-link", _level(12, share_of_walls=0).link_text())
    expect(ann, "#room-summary").to_contain_text("12×12")


def test_the_page_says_when_the_server_has_gone(player):
    with serving(create_host_app()) as address:
        ann = player(address)
        create_room(ann, "Ann")
    expect(ann, "#room-trouble").to_contain_text("The server has gone")
    ann.click("#room-leave")
    expect(ann, "#start").to_be_visible()


def test_the_page_says_when_a_room_or_a_seat_has_gone(player):
    ann = player().open("#online=" + "a" * 20)
    expect(ann, "#room-trouble").to_contain_text("This room has closed")
    ann.click("#room-new")
    expect(ann, "#room-members li").to_have_count(1)
    code = ann.page.url.partition("#online=")[2]
    ann.page.evaluate("code => sessionStorage[`greedysnake:token:${code}`] = 'expired'", code)
    ann.reload()
    expect(ann, "#room-trouble").to_contain_text("lost your seat")


def test_the_static_site_has_no_rooms(play):
    tab = play("#online=" + "a" * 20)
    assert "no online rooms" in tab.text("#notice-text")
    tab.click("#open-presets")
    assert tab.page.is_visible("[value=match]")
    assert not tab.page.is_visible("[value=online]")


def _level(side, share_of_walls):
    chance = random.Random(1)
    rows = [
        "".join("#" if chance.random() < share_of_walls else "." for _ in range(side))
        for _ in range(side - 1)
    ]
    return Level.from_text("\n".join(["..>" + "." * (side - 3), *rows]))


def test_back_leaves_the_room_and_a_look_applies_in_it(player):
    ann = player()
    bob = join_room(player(), create_room(ann, "Ann"), "Bob")
    ann.press("Escape")
    ann.click("#open-settings")
    ann.page.fill("#settings [name=board]", "#123456")
    ann.click("#settings .close")
    ann.page.wait_for_function("() => location.search.includes('123456')")
    expect(bob, "#room-members bdi").to_have_text(["Ann", "Bob"])
    assert ann.pixel(0, 0) == "#123456"
    ann.page.go_back()
    expect(bob, "#room-members bdi").to_have_text(["Bob"])
    expect(ann, "#page").to_have_attribute("data-kind", "solo")
